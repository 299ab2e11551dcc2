option.position:
  en: "Such as 1 2 3/4 5 6/0 7 8 or 3 2/1/- (your game if left out)"
  ja: "例: 1 2 3/4 5 6/0 7 8 や 3 2/1/-（省略するとプレイ中のゲーム）"
option.puzzle:
  en: "The puzzle that the position belongs to"
  ja: "どのパズルの盤面か"

command.unknown:
  en: "There is no command {name}. `/help` shows what there is."
  ja: "{name} というコマンドはありません。`/help` で使い方を確認できます。"
command.incomplete:
  en: "Which one? There are {commands}."
  ja: "{commands} から選んでください。"

option.unknown:
  en: "`/{command}` has no option {name}. It takes {names}."
  ja: "`/{command}` に {name} というオプションはありません。使えるのは {names} です。"
option.none:
  en: "`/{command}` takes no options."
  ja: "`/{command}` にオプションはありません。"
option.missing:
  en: "`/{command}` needs `{name}`. {what}."
  ja: "`/{command}` には `{name}` が必要です。{what}。"
option.too_long:
  en: "The option `{name}` has {length} characters, and the limit is {most}."
  ja: "`{name}` が{length}文字あります。上限は{most}文字です。"
option.range:
  en: "The option `{name}` must be a whole number from {min} to {max}, not {value}."
  ja: "`{name}` には{min}から{max}までの整数を指定してください。{value} は使えません。"
option.boolean:
  en: "The option `{name}` must be `true` or `false`, not {value}."
  ja: "`{name}` には `true` か `false` を指定してください。{value} は使えません。"
option.choice:
  en: "The option `{name}` cannot be {value}. The choices are {choices}."
  ja: "`{name}` に {value} は使えません。{choices} から選んでください。"
option.fault:
  en: "In `{name}`: {reason}"
  ja: "`{name}` の入力: {reason}"
