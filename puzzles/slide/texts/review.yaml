slide.flipped.row-end:
  en: "End of the column: {tiles}"
  ja: "列の最後: {tiles}"
slide.flipped.column:
  en: "Last two columns: {tiles}"
  ja: "最後の2列: {tiles}"
