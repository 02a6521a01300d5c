// A page for each picture that the sheets repeat.

#import "common.typ": data, picture

#set document(date: none)
#set page(width: auto, height: auto, margin: 0pt, fill: none)

#for it in data.pictures { page(picture(it, it.box.at(2) * 1pt)) }
