command.play:
  en: "Start a game"
  ja: "ゲームを始めます"
command.move:
  en: "Play one move, or several"
  ja: "1手、または続けて何手か動かします"
command.move.moves:
  en: "Pegs such as AC AB, or tiles such as 14 15, or directions such as R2 D"
  ja: "杭なら AC AB、タイルなら 14 15、向きなら 右2 下 のように入力します"
command.undo:
  en: "Take back your last move"
  ja: "直前の手を取り消します"
command.board:
  en: "Show your game again, or go back to another"
  ja: "プレイ中の盤面を表示します。別のゲームにも戻れます"
command.hint:
  en: "Get a hint; ask again for more"
  ja: "ヒントを出します。繰り返すと詳しくなります"
command.hint.style:
  en: "The kind of hint, which is remembered"
  ja: "ヒントの種類（次回以降も使われます）"
style.method:
  en: "method: steps that you can learn"
  ja: "解き方（覚えられる手順）"
style.shortest:
  en: "shortest: the fewest moves"
  ja: "最短（一番少ない手数）"
command.solve:
  en: "Show a whole solution"
  ja: "解答を最後まで表示します"
option.position:
  en: "Such as 1 2 3/4 5 6/0 7 8 or 3 2/1/- (your game if left out)"
  ja: "例: 1 2 3/4 5 6/0 7 8 や 3 2/1/-（省略するとプレイ中のゲーム）"
option.puzzle:
  en: "The puzzle that the position belongs to"
  ja: "どのパズルの配置か"
command.review:
  en: "Go over your current or last game"
  ja: "プレイ中、または直前のゲームを振り返ります"
command.solvable:
  en: "Tell whether a sliding board can be solved, and why"
  ja: "スライドパズルが解けるかどうかを、理由とともに判定します"
command.solvable.board:
  en: "Such as 1 2 3/4 5 6/8 7 0, where 0 is the blank (your game if left out)"
  ja: "例: 1 2 3/4 5 6/8 7 0（0は空き。省略するとプレイ中の盤面）"
command.solvable.goal:
  en: "Another goal, such as 1 2 3/8 0 4/7 6 5"
  ja: "通常とは別の完成形。例: 1 2 3/8 0 4/7 6 5"
command.daily:
  en: "Play today's 15-puzzle, the same for everyone"
  ja: "全員共通の「今日の15パズル」に挑戦します"
command.count:
  en: "Count the moves that a Tower of Hanoi takes"
  ja: "ハノイの塔に必要な手数を計算します"
command.count.disks:
  en: "How many disks, up to 1,000"
  ja: "円盤の枚数（1,000枚まで）"
command.learn:
  en: "Take the course, from where you stopped"
  ja: "レッスンを前回の続きから受けます"
command.learn.lesson:
  en: "The lesson to open"
  ja: "開くレッスン"
command.quiz:
  en: "Answer practice questions"
  ja: "練習問題に挑戦します"
command.quiz.topic:
  en: "One topic only"
  ja: "出題する分野"
command.search:
  en: "Run search algorithms and compare them"
  ja: "探索アルゴリズムを実行して比べます"
command.search.algorithm:
  en: "Look at one of them closely"
  ja: "詳しく見るアルゴリズム"
command.leaderboard:
  en: "Show this server's daily results"
  ja: "このサーバーの「今日の15パズル」の順位を表示します"
command.stats:
  en: "Show your records and progress"
  ja: "自分の記録と進み具合を表示します"
command.settings:
  en: "Language, privacy and pictures"
  ja: "言語、公開範囲、画像表示を設定します"
command.settings.language:
  en: "The language of replies"
  ja: "返信の言語"
command.settings.private:
  en: "Only you see your boards in a server"
  ja: "サーバーで盤面を自分だけに表示します"
command.settings.leaderboard:
  en: "Appear on leaderboards"
  ja: "ランキングに参加します"
command.settings.board:
  en: "How boards are drawn"
  ja: "盤面の表示方法"
command.mydata:
  en: "What the bot keeps about you"
  ja: "ボットが保存しているあなたのデータを管理します"
command.mydata.export:
  en: "Get all your data as a file"
  ja: "自分のデータをすべてファイルで受け取ります"
command.mydata.delete:
  en: "Erase all your data"
  ja: "自分のデータをすべて削除します"
command.help:
  en: "How to play"
  ja: "遊び方を表示します"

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

help.text:
  en: |
    **Puzzle Tutor**
    Pick a puzzle below, and move with the buttons. Every move is saved.
    - Stuck? **Hint** tells you the aim, then the idea, then the move.
    - Finished? **Review** shows where your moves went.
    - `/learn` has short lessons, and `/daily` a new board every day.
    - `/solvable` tells whether a board of your own can be solved, and `/solve` solves it.
  ja: |
    **Puzzle Tutor**
    下のボタンでパズルを選ぶと、すぐに遊べます。動かした手はすべて保存されます。
    - 困ったら**ヒント**。ねらい、考え方、次の一手の順に教えます。
    - 解けたら**振り返り**。どこで手数がかかったか分かります。
    - `/learn` で短いレッスン、`/daily` で日替わりの問題に挑戦できます。
    - 手元の盤面が解けるかは `/solvable` で、解答は `/solve` で調べられます。
help.commands:
  en: "**All commands**"
  ja: "**コマンド一覧**"
