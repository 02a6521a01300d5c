import yaml
from hypothesis import example, given
from hypothesis import strategies as st

from tilekit.files.parsing.reader import parse_yaml
from tilekit.files.parsing.report import Report
from tilekit.files.writer import dump_yaml

texts = st.text("ab01.,:#[]{}-?&*!|>'\"%@<~ \t\n\xa0\u2028é森", max_size=8)


def test_each_named_thing_has_a_line():
    data = {"format": 1, "tiles": {"no": {"count": 2, "edges": ["a", "1e3"]}}, "name": "#é"}
    assert dump_yaml(data) == (
        'format: 1\n\ntiles:\n  \'no\': {count: 2, edges: [a, "1e3"]}\nname: "#é"\n'
    )


@given(st.dictionaries(texts, st.lists(texts) | st.dictionaries(texts, texts), min_size=1))
@example({"<<": ["null", "010", "min(a", "b)", "A 0,0 r0"]})
def test_text_reads_back_as_it_was(data):
    text = dump_yaml(data)
    assert parse_yaml(text, "a.yaml", Report()).data() == yaml.safe_load(text) == data
