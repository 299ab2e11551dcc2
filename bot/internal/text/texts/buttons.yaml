button.foreign:
  en: "That button belongs to another player. Start a game of your own here:"
  ja: "そのボタンはほかのプレイヤーのものです。こちらから自分のゲームを始められます。"
button.unknown:
  en: "Sorry, that button no longer works. `/board` shows your game."
  ja: "すみません、そのボタンはもう使えません。`/board` でゲームを表示できます。"

button.hint:
  en: "Hint"
  ja: "ヒント"
button.undo:
  en: "Undo"
  ja: "戻す"
button.solve:
  en: "Solve"
  ja: "解答"
button.solution:
  en: "Best solution"
  ja: "最良の解"
button.restart:
  en: "Restart"
  ja: "最初から"
button.give_up:
  en: "Give up"
  ja: "やめる"
button.resume:
  en: "Keep playing"
  ja: "続ける"
button.again:
  en: "New game"
  ja: "次のゲーム"
button.board:
  en: "Show board"
  ja: "盤面を表示"
button.my_game:
  en: "My game"
  ja: "ゲームに戻る"
button.others:
  en: "Other games"
  ja: "ほかのゲーム"
button.other_game:
  one: "{title} ({count} move)"
  en: "{title} ({count} moves)"
  ja: "{title}（{count}手）"
button.offered:
  en: "Play that"
  ja: "そのとおりに動かす"
button.repaired:
  en: "Play the repaired board"
  ja: "直した盤面で遊ぶ"
button.play_board:
  en: "Play this board"
  ja: "この盤面で遊ぶ"
button.example:
  en: "Show an example"
  ja: "例を見る"
button.play_move:
  en: "Play {move}"
  ja: "この手で進む: {move}"
button.short_way:
  en: "Short way"
  ja: "近道"
button.method:
  en: "Method"
  ja: "解き方"
button.hide:
  en: "Hide hint"
  ja: "ヒントを消す"
button.steps:
  en: "Step by step"
  ja: "順番に見る"
button.animate:
  en: "Animate"
  ja: "動画で見る"
button.review:
  en: "Review"
  ja: "振り返り"
button.replay:
  en: "Replay"
  ja: "リプレイ"
button.chart:
  en: "As a picture"
  ja: "図で見る"
button.distances:
  en: "Every distance"
  ja: "残り手数の一覧"
button.moments:
  en: "Costliest moments"
  ja: "損をした場面"
button.short_cuts:
  en: "Short cuts"
  ja: "近道を見る"
button.retry:
  en: "Try it again ({rank})"
  ja: "場面{rank}をやり直す"
button.try_again:
  en: "Try it again"
  ja: "もう一度"
button.another:
  en: "Another drill"
  ja: "別の問題"
button.back:
  en: "Back"
  ja: "前へ"
button.next:
  en: "Next"
  ja: "次へ"
button.learn:
  en: "Lessons"
  ja: "レッスン"
button.lesson:
  en: "Lesson: {title}"
  ja: "レッスン: {title}"
button.start_lesson:
  en: "Start: {title}"
  ja: "「{title}」を始める"
button.next_lesson:
  en: "Next lesson"
  ja: "次のレッスン"
button.to_exercise:
  en: "Go to the exercise"
  ja: "課題へ"
button.to_lesson:
  en: "Back to the lesson"
  ja: "レッスンに戻る"
button.contents:
  en: "Contents"
  ja: "目次"
button.quiz:
  en: "Quiz"
  ja: "クイズ"
button.next_question:
  en: "Next question"
  ja: "次の問題"
button.run_search:
  en: "Run the search"
  ja: "探索を実行"
button.compare:
  en: "Compare all"
  ja: "すべて比べる"
button.daily:
  en: "Today's puzzle"
  ja: "今日の15パズル"
button.share:
  en: "Share"
  ja: "共有"
button.leaderboard:
  en: "Leaderboard"
  ja: "ランキング"
button.more_bests:
  en: "More records"
  ja: "記録の続き"
button.help:
  en: "Help"
  ja: "遊び方"
button.commands:
  en: "All commands"
  ja: "コマンド一覧"
button.settings:
  en: "Settings / 設定"
  ja: "設定 / Settings"
button.set.private.true:
  en: "Hide my boards"
  ja: "盤面を非公開に"
button.set.private.false:
  en: "Show my boards"
  ja: "盤面を公開する"
button.set.leaderboard.true:
  en: "Join leaderboards"
  ja: "ランキングに参加"
button.set.leaderboard.false:
  en: "Leave leaderboards"
  ja: "ランキングに載せない"
button.set.board.ascii:
  en: "Text only"
  ja: "文字だけにする"
button.set.board.picture:
  en: "Add pictures"
  ja: "画像も表示する"
button.erase:
  en: "Erase everything"
  ja: "すべて削除する"
button.keep:
  en: "Keep my data"
  ja: "削除しない"
