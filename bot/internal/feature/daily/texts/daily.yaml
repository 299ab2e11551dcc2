command.daily:
  en: "Play today's 15-puzzle, the same for everyone"
  ja: "全員共通の「今日の15パズル」に挑戦します"
command.leaderboard:
  en: "Show this server's daily results"
  ja: "このサーバーの「今日の15パズル」の順位を表示します"

level.daily:
  en: "daily"
  ja: "今日の15パズル"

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
  ja: "{count}手・{time}（ヒントなどを使用）"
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
  ja: "ヒントなどを使わずに解いた人はまだいません。一番乗りを目指しましょう！"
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

stats.streak:
  one: "Daily streak: {count} day (longest {longest})"
  en: "Daily streak: {count} days (longest {longest})"
  ja: "「今日の15パズル」連続記録: {count}日（最長{longest}日）"

button.daily:
  en: "Today's puzzle"
  ja: "今日の15パズル"
button.share:
  en: "Share"
  ja: "共有"
button.leaderboard:
  en: "Leaderboard"
  ja: "ランキング"
