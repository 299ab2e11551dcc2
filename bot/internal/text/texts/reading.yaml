# What is said about files, forms and pasted text.

file.too_large:
  en: "That is more than 2 MB, which is all that I read at once."
  ja: "一度に読み取れるのは2MBまでです。"
file.empty:
  en: "The input holds no position: it is empty, or only comments."
  ja: "盤面が見つかりません。入力が空か、コメントしかありません。"
file.not_text:
  en: "That file is not text. Save it as plain text, CSV or JSON."
  ja: "このファイルはテキストではありません。テキスト、CSV、JSONのいずれかで保存してください。"
file.unreadable:
  en: "I could not fetch that file. Attach it again, or paste its text."
  ja: "ファイルを取得できませんでした。もう一度添付するか、内容を貼り付けてください。"

solutions.exactly:
  one: "It is the only shortest solution."
  en: "There are {count} shortest solutions."
  ja: "最短の解は全部で{count}通りです。"
solutions.at_least:
  one: "There is at least 1 shortest solution; time ran out while I counted."
  en: "There are at least {count} shortest solutions; time ran out while I counted."
  ja: "最短の解は少なくとも{count}通りあります（数えている途中で時間切れになりました）。"
solutions.uncounted:
  en: "The shortest solutions cannot be counted, as their length is not proved."
  ja: "最短手数を確認できなかったため、最短の解は数えられません。"
solutions.first:
  en: "These are {count} of them."
  ja: "そのうち{count}通りを示します。"
solutions.lines.fewest:
  one: "**1 whole-line move**, proved fewest ({singles} in single tiles):"
  en: "**{count} whole-line moves**, proved fewest ({singles} in single tiles):"
  ja: "複数枚をまとめて動かすと**{count}手**です（最短であることを確認済み。1枚ずつなら{singles}手）:"
solutions.lines.found:
  en: "**{count} whole-line moves** ({singles} in single tiles). That is not proved fewest; it takes at least {least}:"
  ja: "複数枚をまとめて動かすと**{count}手**です（1枚ずつなら{singles}手）。最短とは限りません。少なくとも{least}手は必要です:"
