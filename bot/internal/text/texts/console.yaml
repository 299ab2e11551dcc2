console.no-token:
  en: "No Discord token is set, so this is the console. To connect to Discord, set `DISCORD_TOKEN` and run this again."
  ja: "Discordのトークンが設定されていないため、コンソールで起動します。Discordに接続するには、`DISCORD_TOKEN` を設定して起動し直してください。"
console.greeting:
  en: |
    Try `play hanoi`, then a move such as `AC`. To press a button, type its key, such as `.1`.
    -# `quit` leaves, and your games are kept. 日本語: `settings language:ja`
  ja: |
    まずは `play hanoi` と入力して、`AC` のように動かしてみましょう。ボタンは `.1` のように番号を入力すると押せます。
    -# `quit` で終了します。ゲームは保存されます。English: `settings language:en`
console.moves:
  en: "Moves are typed like `{move}`."
  ja: "手は `{move}` のように入力します。"
console.blue:
  en: "The blue button: type `{typed}`"
  ja: "青いボタン: `{typed}` と入力"
console.numbers:
  en: "To move a piece, type its number."
  ja: "動かすものの番号を入力してください。"
console.unknown:
  en: "There is no command {word}. Type `help` to see what there is."
  ja: "{word} というコマンドはありません。`help` で使い方を確認できます。"
console.meant:
  en: "{word} is not a command. Did you mean `{command}`?"
  ja: "{word} というコマンドはありません。`{command}` のことでしょうか？"
console.which:
  en: "Choose one of these:\n{choices}"
  ja: "次のどれかを入力してください。\n{choices}"
console.choice:
  en: "- `{line}`"
  ja: "- `{line}`"
console.extra:
  en: "`{command}` takes no options, so leave out {words}."
  ja: "`{command}` にオプションはありません。{words} を付けずに入力してください。"
console.too-long:
  en: "That is too long: a command takes at most {limit} characters."
  ja: "入力が長すぎます。1回のコマンドは{limit}文字までです。"
console.twice:
  en: "The option {option} is given twice."
  ja: "オプション {option} が2回指定されています。"
console.no-buttons:
  en: "There is no button to press just now. Type `board` or `help`."
  ja: "いま押せるボタンはありません。`board` か `help` と入力してください。"
console.no-key:
  one: "There is no button {key}. The only one is `.1`."
  en: "There is no button {key}. The last one is `.{count}`."
  ja: "{key} というボタンはありません。いま押せるのは `.{count}` までです。"
console.answer:
  en: "That is not one of the answers. Type one of them, or its key, such as `.1`. `board` goes back to your game."
  ja: "その数は選択肢にありません。答えの数か、`.1` のようなボタンの番号を入力してください。`board` でゲームに戻れます。"
console.dot:
  en: "To press a button, start with a dot: `.{number}`"
  ja: "ボタンを押すには、`.{number}` のようにピリオドを付けてください。"
console.saved:
  en: "Saved: `{path}`"
  ja: "保存しました: `{path}`"
console.not-saved:
  en: "The file could not be saved: {cause}"
  ja: "ファイルを保存できませんでした: {cause}"
