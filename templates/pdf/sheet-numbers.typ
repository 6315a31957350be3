// Blank sheets with their numbers, to lay over a PDF that was set in pieces.

#import "theme.typ": given-data, document-style
#import "verdict.typ": sheet-foot

#let (paper, sheets) = given-data()

#show: document-style.with(paper: paper)
#set page(footer: sheet-foot(" "))
#for _ in range(sheets - 1) { pagebreak() }
