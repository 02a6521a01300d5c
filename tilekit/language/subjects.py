"""What the bare names of a scoring row are about."""

from tilekit.language import making
from tilekit.language.code import term
from tilekit.language.scope import Names, Scope
from tilekit.model.rows import OWN_PIECES, SCORED_PIECE
from tilekit.model.terms import Named, Term, Variable


def row_scope(names: Names, scored: Variable) -> Scope:
    """A piece row is about the segment under the piece. Bare `pieces` are the paid seat's."""
    subject: Term = scored
    given: dict[str, Term] = {scored.type.sort: scored}
    if scored == SCORED_PIECE:
        subject = making.word("piece.segment", scored)
        given |= {name: term(f"p.{name}", p=scored) for name in ("segment", "cell", "tile")}
    if subject.type.sort in ("feature", "segment", "tile", "cell"):
        given["pieces"] = Named(OWN_PIECES, (), term("scored.pieces(mine)", scored=subject))
    return Scope(names, given=given, subject=subject)
