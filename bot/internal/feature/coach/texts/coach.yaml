command.practice:
  en: "One short exercise on the way to solving alone"
  ja: "ひとりで解けるようになるための短い練習をします"
command.practice.skill:
  en: "A skill or a puzzle; without it, the skill that you need most"
  ja: "スキルかパズル（省略すると、いま一番必要なスキル）"

practice.no_skills:
  en: "No puzzle here has skills to practise. `/learn` has lessons."
  ja: "練習できるスキルのあるパズルがありません。`/learn` でレッスンを受けられます。"
practice.why.extra:
  one: "{skill} cost you {moves} extra moves in your last game."
  en: "{skill} cost you {moves} extra moves in your last {count} games."
  ja: "最近の{count}ゲームでは、「{skill}」で{moves}手多くかかりました。"
practice.why.hints:
  one: "You needed hints for this in your last game."
  en: "You needed hints for this in your last {count} games."
  ja: "最近の{count}ゲームでは、ここでヒントが必要でした。"
practice.why.missed:
  en: "This gave you trouble last time."
  ja: "前回はここでつまずきました。"
practice.why.more:
  one: "One more board without help, and this skill is yours."
  en: "{count} more boards without help, and this skill is yours."
  ja: "ヒントなしであと{count}問できれば、このスキルは合格です。"
practice.why.new:
  en: "{puzzle}, one skill at a time. An exercise is just one stage of the puzzle."
  ja: "{puzzle}のスキルを1つずつ身につけます。1回の練習は、パズルの1段階だけです。"
practice.why.extra_skill:
  en: "You can solve without this, but it saves moves."
  ja: "知らなくても解けますが、覚えると手数が減ります。"
practice.why.review:
  en: "It has been a while: can you still do it?"
  ja: "日がたちました。いまもできるか確かめましょう。"
practice.why.keep:
  en: "You can do this alone. Here is one to keep your hand in."
  ja: "もうひとりでできるスキルです。腕ならしに1問どうぞ。"
practice.own_board:
  en: "This board is one that you met yourself."
  ja: "そのときの盤面で練習します。"

exercise.title:
  en: "**{skill}** · {help}"
  ja: "**{skill}**・{help}"
# By the rung of the hint that the exercise shows unasked.
exercise.help.3:
  en: "worked example"
  ja: "お手本"
exercise.help.1:
  en: "with the aim only"
  ja: "ねらいだけ"
exercise.help.0:
  en: "on your own"
  ja: "ヒントなし"
exercise.tap_blue:
  en: "Read why, then tap the blue button."
  ja: "理由を読んでから、青いボタンを押しましょう。"
exercise.task:
  one: "**Task:** finish the next stage ({stage}). The method takes {count} move."
  en: "**Task:** finish the next stage ({stage}). The method takes {count} moves."
  ja: "**課題:** 次の段階（{stage}）を仕上げましょう。基本手順なら{count}手です。"
exercise.tip:
  en: "**Remember:** {tip}"
  ja: "**コツ:** {tip}"
exercise.done.example:
  en: "**That is how it goes.** Next you try it, with less help."
  ja: "**これがお手本です。** 次は、ヒントを減らしてやってみましょう。"
exercise.done.copied:
  en: "**Done, with the moves shown to you.** That does not count yet."
  ja: "**ヒントを見て完成しました。** 合格の数には入りません。"
exercise.done.poor:
  one: "**Done in {count} move,** but not yet by the method, which takes {par}."
  en: "**Done in {count} moves,** but not yet by the method, which takes {par}."
  ja: "**{count}手で完成しました。** 基本手順なら{par}手です。もう少し練習しましょう。"
exercise.done.without:
  en: "**Done in {count} moves, another way.** That is fine too; this way takes {par}."
  ja: "**別のやり方で、{count}手で完成しました。** それでも大丈夫です。このやり方なら{par}手です。"
exercise.done.aim:
  one: "**Well done:** {count} move, with only the aim to go by."
  en: "**Well done:** {count} moves, with only the aim to go by."
  ja: "**よくできました。** ねらいだけを見て、{count}手で完成です。"
exercise.done.alone:
  one: "**Well done:** {count} move, with no help."
  en: "**Well done:** {count} moves, with no help."
  ja: "**よくできました。** ヒントなしの{count}手で完成です。"
exercise.reached.alone:
  en: "**You can do this alone now.**"
  ja: "**このスキルは、ひとりでできるようになりました。**"
exercise.reached.mastered:
  en: "**You have mastered this.**"
  ja: "**このスキルをマスターしました。**"

skill.standing:
  en: "{dots} {skill}: {level}"
  ja: "{dots} {skill}: {level}"
skill.level.new:
  en: "new"
  ja: "これから"
skill.level.learning:
  en: "learning"
  ja: "練習中"
skill.level.alone:
  en: "alone"
  ja: "ひとりでできる"
skill.level.mastered:
  en: "mastered"
  ja: "マスター"
skill.rule.alone:
  en: "Do {count} different boards well without help, and the skill is yours. A miss takes one away."
  ja: "ちがう盤面をヒントなしで{count}問うまく解けば合格です。失敗すると1つ減ります。"
skill.rule.missed:
  en: "One miss changes nothing. After two in a row, the help comes back."
  ja: "1回の失敗では変わりません。2回続くと、ヒントつきの練習に戻ります。"
skill.rule.mastered:
  en: "Do it again on a later day to master it."
  ja: "日をあらためてもう一度できれば、マスターです。"
skill.rule.review:
  one: "It comes back tomorrow."
  en: "It comes back in {count} days."
  ja: "次の復習は{count}日後です。"

test.rules:
  en: "Solve it with no hint, in as many moves as you like."
  ja: "ヒントなしで解ければ合格です。何手かかってもかまいません。"
test.helped:
  en: "With help, this board is practice. You can take the test again afterwards."
  ja: "ヒントなどを使ったので、この盤面は練習になります。テストはあとで受け直せます。"
test.given_up:
  en: "Not this time. A little more practice, and you can take the test again."
  ja: "今回はここまでです。もう少し練習してから、受け直しましょう。"
test.not_passed:
  one: "**Solved in {count} move,** with help. The test is passed with none."
  en: "**Solved in {count} moves,** with help. The test is passed with none."
  ja: "**{count}手で完成しました。** ヒントなしで解ければ合格です。"
test.passed:
  en: "**Passed! You can solve it alone, with no hint.**"
  ja: "**合格です！ ヒントなしで、ひとりで解けるようになりました。**"
test.line:
  one: "{title}: solved alone, with no hint, in {count} move."
  en: "{title}: solved alone, with no hint, in {count} moves."
  ja: "{title}を、ヒントなしの{count}手で解きました。"
test.line_by:
  en: "{name} · {line}"
  ja: "{name}・{line}"
test.shared:
  en: "You have shared that already."
  ja: "この結果はもう共有しています。"

nudge.circles:
  en: "**You are going in circles:** the same boards keep coming back. **Hint** shows a way out."
  ja: "**同じ盤面をぐるぐる回っています。** **ヒント**で抜け出し方が分かります。"
nudge.broken:
  en: "**A finished part is still broken up.** **Hint** shows how to mend it."
  ja: "**そろえた部分が崩れたままです。** **ヒント**で直し方が分かります。"
nudge.lost:
  en: "**This stage is taking long.** **Hint** shows a way on."
  ja: "**この段階で手数がかかっているようです。** **ヒント**で進め方が分かります。"

stats.skills.quiz:
  en: "Quiz topics"
  ja: "クイズの分野"
stats.skills.passed:
  en: "✓ {test}: passed"
  ja: "✓ {test}: 合格"
stats.skills.key:
  en: "● a board done well without help · ★ done again on a later day"
  ja: "● ヒントなしでうまく解けた盤面・★ 別の日にもできた"

button.skills:
  en: "My skills"
  ja: "スキル一覧"
button.skill_lesson:
  en: "The lesson"
  ja: "レッスンを見る"
button.other_path:
  en: "{puzzle} instead"
  ja: "{puzzle}にする"
button.share_test:
  en: "Share"
  ja: "共有する"
button.teach_me_too:
  en: "Teach me too"
  ja: "自分も教わる"
