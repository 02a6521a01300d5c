// For each paragraph, the largest size at which it has room, or none.

#import "common.typ": data, lines-of

// Other scripts can break between any two letters.
#let long-word = regex("[\p{Latin}\p{Greek}\p{Cyrillic}\p{Arabic}\p{Hebrew}\d]{7,}")

#let has-room(it, size) = {
  let (width, height) = it.room.map(length => length * 1mm)
  let is-narrow(word) = measure(lines-of((..it, text: word.text), size)).width <= width
  measure(lines-of(it, size), width: width).height <= height and it.text.matches(long-word).all(is-narrow)
}

#context [#metadata(data.paragraphs.map(it => it.sizes.find(size => has-room(it, size)))) <answer>]
