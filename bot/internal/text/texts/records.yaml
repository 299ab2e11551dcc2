daily.title:
  en: "Daily puzzle, {date}"
  ja: "今日の15パズル（{date}）"
daily.rules:
  en: "One attempt a day (UTC), and the clock is running. Undone moves count. Any help keeps it off the leaderboard."
  ja: "挑戦は1日1回（日本時間の朝9時に更新）です。タイムの計測はもう始まっています。取り消した手も手数に入ります。ヒントなどを使うとランキングには載りません。"
daily.gone:
  en: "Your attempt at today's puzzle is no longer kept. There is a new puzzle at 00:00 UTC."
  ja: "今日の挑戦の記録はもう残っていません。次の問題は日本時間の朝9時に出ます。"
daily.streak:
  one: "Streak: {count} day"
  en: "Streak: {count} days"
  ja: "連続記録: {count}日"
daily.result:
  en: "{count} moves in {time}"
  ja: "{count}手・{time}"
daily.result_assisted:
  en: "{count} moves in {time}, assisted"
  ja: "{count}手・{time}（アシストあり）"
daily.share:
  one: "Daily puzzle {date}: {result}. Streak: {count} day."
  en: "Daily puzzle {date}: {result}. Streak: {count} days."
  ja: "今日の15パズル（{date}）: {result}。連続{count}日。"
daily.just_shared:
  en: "You have just shared this result."
  ja: "この結果は先ほど共有しました。"
daily.shared_by:
  en: "{name} · {line}"
  ja: "{name}・{line}"

ranks.title:
  en: "**Daily puzzle, {date}: this server**"
  ja: "**今日の15パズル（{date}）: サーバー内ランキング**"
ranks.result:
  en: "**{rank}** {name} {count} moves, {time}"
  ja: "**{rank}位** {name} {count}手・{time}"
ranks.empty:
  en: "Nobody here has solved it unassisted yet. Be the first!"
  ja: "アシストなしで解いた人はまだいません。一番乗りを目指しましょう！"
ranks.streaks:
  en: "**Longest streaks**"
  ja: "**最長連続記録**"
ranks.streak:
  one: "**{rank}** {name} {count} day"
  en: "**{rank}** {name} {count} days"
  ja: "**{rank}位** {name} {count}日"
ranks.own:
  en: "**Your daily results**"
  ja: "**あなたの「今日の15パズル」の記録**"
ranks.own_result:
  en: "{date}: {result}"
  ja: "{date}: {result}"
ranks.own_empty:
  en: "None yet. `/daily` starts today's puzzle."
  ja: "まだありません。`/daily` で挑戦しましょう。"

stats.title:
  en: "**Your records**"
  ja: "**あなたの記録**"
stats.solved:
  en: "Games solved: {games}"
  ja: "クリアしたゲーム: {games}"
stats.puzzle:
  en: "{name}: {games}"
  ja: "{name}: {games}"
stats.streak:
  one: "Daily streak: {count} day (longest {longest})"
  en: "Daily streak: {count} days (longest {longest})"
  ja: "「今日の15パズル」連続記録: {count}日（最長{longest}日）"
stats.quiz:
  en: "Quiz: {right} right of {asked}"
  ja: "クイズ: {asked}問中{right}問正解"
stats.trend:
  en: "**Trend** (moves ÷ shortest, newest last; 1.00 is perfect)\n`{ratios}`"
  ja: "**手数の推移**（手数÷最短手数。右が最新で、1.00なら最短）\n`{ratios}`"
stats.trend_halves:
  en: "Your last {count} average {recent}, and the {count} before them {earlier}."
  ja: "直近{count}ゲームの平均は{recent}、その前の{count}ゲームは{earlier}です。"
stats.bests:
  en: "**Personal bests** (fewest moves, fastest time)"
  ja: "**自己ベスト**（最少手数・最速タイム）"
stats.best:
  one: "{name}: {count} move, {time}"
  en: "{name}: {count} moves, {time}"
  ja: "{name}: {count}手・{time}"
stats.rule:
  en: "Assisted games, and games from a typed position, set no record."
  ja: "アシストありのゲームと、配置を入力して始めたゲームは、記録の対象外です。"

settings.title:
  en: "**Your settings**"
  ja: "**現在の設定**"
settings.saved:
  en: "**Settings saved**"
  ja: "**設定を保存しました**"
settings.language:
  en: "Language: {value}"
  ja: "言語: {value}"
language.auto:
  en: "Automatic"
  ja: "自動"
language.en:
  en: "English"
  ja: "English"
language.ja:
  en: "日本語"
  ja: "日本語"
settings.private.true:
  en: "Private: only you see your boards in a server"
  ja: "公開範囲: サーバーでの盤面は自分だけに表示"
settings.private.false:
  en: "Public: everyone in the channel sees your boards"
  ja: "公開範囲: 盤面をチャンネルの全員に表示"
settings.leaderboard.true:
  en: "Leaderboards: you are listed"
  ja: "ランキング: 参加する"
settings.leaderboard.false:
  en: "Leaderboards: you are left out"
  ja: "ランキング: 参加しない"
settings.board:
  en: "Boards: {value}"
  ja: "盤面: {value}"
settings.board.ascii:
  en: "text"
  ja: "文字"
settings.board.picture:
  en: "text and picture"
  ja: "文字と画像"

mydata.export:
  en: "Here is everything that the bot keeps about you."
  ja: "ボットが保存しているあなたの全データです。"
mydata.export_cut:
  en: "Here is what the bot keeps about you. There were too many moves to gather in time, so the games whose `log` is `null` lack theirs."
  ja: "ボットが保存しているあなたのデータです。手の記録が多すぎて時間内に集められなかったため、`log` が `null` のゲームには手順が入っていません。"
mydata.unfinished:
  en: "Your data is not all erased yet. Please press **Erase everything** again."
  ja: "削除がまだ終わっていません。もう一度**すべて削除する**を押してください。"
mydata.cannot_attach:
  en: "The bot may not attach files here. Use `/mydata export` in a direct message to it."
  ja: "ここではファイルを添付できません。ボットへのDMで `/mydata export` を実行してください。"
mydata.confirm:
  en: "**Erase all your data?** Your games, records, streak, lessons, settings and leaderboard entries will be gone for good. `/mydata export` gives you a copy first."
  ja: "**データをすべて削除しますか？** ゲーム、記録、連続記録、レッスンの進み具合、設定、ランキングの成績が消え、元に戻せません。先に `/mydata export` で控えを受け取れます。"
mydata.expired:
  en: "That confirmation is too old, so nothing was erased. Use `/mydata delete` again."
  ja: "確認の期限が切れたため、削除していません。もう一度 `/mydata delete` を実行してください。"
mydata.erased:
  en: "All your data is erased. Copies in the bot's backups go as those are replaced."
  ja: "データをすべて削除しました。バックアップ内のコピーも、入れ替えに伴って順次消えます。"
mydata.kept:
  en: "Nothing was erased."
  ja: "削除は行いませんでした。"
