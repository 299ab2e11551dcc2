slide.side.up:
  en: "above"
  ja: "上"
slide.side.down:
  en: "below"
  ja: "下"
slide.side.left:
  en: "left of"
  ja: "左"
slide.side.right:
  en: "right of"
  ja: "右"
slide.clockwise:
  en: "clockwise"
  ja: "時計回り"
slide.anticlockwise:
  en: "anticlockwise"
  ja: "反時計回り"

slide.stage.single:
  en: "Tile {tiles}"
  ja: "タイル{tiles}"
slide.stage.row-end:
  en: "End of the row: {tiles}"
  ja: "行の最後: {tiles}"
slide.stage.column:
  en: "Last two rows: {tiles}"
  ja: "最後の2行: {tiles}"
slide.stage.last-three:
  en: "The last three tiles"
  ja: "最後の3枚"

slide.aim.single:
  en: "Next, bring {tiles} home to row {row}, column {column}."
  ja: "次は、{tiles}を{row}行目の{column}列目に運びましょう。"
slide.aim.row-end:
  en: "Next, bring {tiles} into the end of row {row} together."
  ja: "次は、{tiles}を2枚いっしょに{row}行目の右端へ入れましょう。"
slide.aim.column:
  en: "Next, bring {tiles} into column {column} together."
  ja: "次は、{tiles}を2枚いっしょに{column}列目へ入れましょう。"
slide.aim.last-three:
  en: "Finish by turning {tiles} into place."
  ja: "仕上げに、{tiles}を回してそろえましょう。"

slide.stuck.row-end:
  en: "The last tile of a row cannot get in alone, so the last two go in as a pair."
  ja: "行の最後の1枚は単独では入らないので、最後の2枚はペアで入れます。"
slide.stuck.row-end.one-home:
  en: "**End of the row.** {home} is on its square, but {other} cannot get in while it stays there."
  ja: "**行の最後です。** {home}は正しい位置にありますが、そのままでは{other}が入れません。"
slide.stuck.column:
  en: "The last two rows are done column by column, each column as a pair."
  ja: "最後の2行は、縦の2枚をペアにして、左の列からそろえます。"
slide.stuck.column.one-home:
  en: "**A column goes in as a pair.** {home} is on its square, but {other} cannot get in while it stays there."
  ja: "**縦の2枚はペアで入れます。** {home}は正しい位置にありますが、そのままでは{other}が入れません。"
slide.stuck.early-row:
  en: "**Row {row} was finished too early.** The tiles under it have no room to pass each other. Break it up, and go column by column."
  ja: "**{row}行目を先にそろえてしまった形です。** 下の行だけではタイルの順番を変えられません。いったん崩して、左の列からそろえます。"
slide.stuck.reversed:
  en: "**Reversed pair.** {tiles} are on each other's squares, and trap each other there."
  ja: "**ペアが逆です。** {tiles}が互いの位置に入っていて、その場では入れ替えられません。"
slide.stuck.trapped:
  en: "**Trapped tile.** While {leader} stays put, {follower} can only go in and out of the dead end beside it."
  ja: "**タイルが閉じ込められています。** {leader}を動かさない限り、{follower}は行き止まりのマスを出入りするだけです。"
slide.stuck.would-trap:
  en: "**Mind the trap.** {follower} is in the way, and could get shut in beside {leader}."
  ja: "**閉じ込めに注意。** このままでは、{follower}が{leader}の隣に閉じ込められるおそれがあります。"

slide.idea.single:
  en: "Bring the blank in front of {tile}, slide {tile} into it, and repeat."
  ja: "{tile}を進めたい側に空きマスを回り込ませて、{tile}を動かします。これを繰り返します。"
slide.idea.single.keep:
  en: "Bring the blank in front of {tile}, slide {tile} into it, and repeat. Leave the finished tiles alone."
  ja: "{tile}を進めたい側に空きマスを回り込ませて、{tile}を動かします。これを繰り返します。そろえたタイルは動かしません。"
slide.idea.lead:
  en: "Put {leader} on {follower}'s square (row {row}, column {column}), then {follower} just {behind} it."
  ja: "まず{leader}を{follower}の位置（{row}行目の{column}列目）に置き、次に{follower}をそのすぐ{behind}に付けます。"
slide.idea.follow:
  en: "{leader} is waiting on {follower}'s square. Leave it there, and bring {follower} just {behind} it."
  ja: "{leader}は{follower}の位置で待機しています。{leader}は動かさずに、{follower}をそのすぐ{behind}へ運びます。"
slide.idea.circle:
  en: "{leader} and {follower} are lined up. Without moving them, bring the blank round to the square {side} {leader}. Then slide {leader} {first} and {follower} {second}."
  ja: "{leader}と{follower}が並びました。この2枚は動かさずに、空きマスを{leader}の{side}へ回します。そのあと{leader}を{first}へ、{follower}を{second}へ動かします。"
slide.idea.open:
  en: "{leader} and {follower} are lined up, and the blank is ready. Turn them in: {leader} {first}, then {follower} {second}."
  ja: "{leader}と{follower}が並び、空きマスの準備もできました。{leader}を{first}へ、続けて{follower}を{second}へ動かします。"
slide.idea.close:
  en: "{leader} is home, and the blank is on {follower}'s square. {follower} only has to slide {second}."
  ja: "{leader}は正しい位置に入り、{follower}の位置が空いています。あとは{follower}を{second}へ動かすだけです。"
slide.idea.untrap.park:
  en: "Park {follower} out of the way, on row {row}, column {column}."
  ja: "{follower}を{row}行目の{column}列目へ逃がします。"
slide.idea.untrap.then:
  en: "Then put {leader} on {follower}'s square, and {follower} just {behind} it."
  ja: "そのあと{leader}を{follower}の位置に置き、{follower}をそのすぐ{behind}に付けます。"
slide.idea.last-three:
  one: "Only {tiles} are left. One more move {turn} puts them all in place."
  en: "Only {tiles} are left. Keep the blank in their four squares, and turn them {turn}: {count} moves."
  ja: "残りは{tiles}だけです。この4マスの中で、タイルを{turn}に回します。あと{count}手です。"
slide.idea.now.blank:
  en: "Now: get the blank to the square {side} {target}, so that {target} can slide {then}."
  ja: "いまは、{target}を{then}へ動かせるように、空きマスを{target}の{side}へ回しましょう。"
slide.idea.now.slide:
  en: "Now: the blank is just {side} {target}, so {target} can slide {then}."
  ja: "いまは空きマスが{target}の{side}にあるので、{target}を{then}へ動かせます。"

slide.effect.blank.onward:
  en: "Slide **{tile}** {way}. The blank is on its way to the square {side} {target}."
  ja: "**{tile}** を{way}へ動かします。空きマスを{target}の{side}へ回す途中の一手です。"
slide.effect.blank.there:
  en: "Slide **{tile}** {way}. That puts the blank just {side} {target}."
  ja: "**{tile}** を{way}へ動かします。これで空きマスが{target}の{side}に来ます。"
slide.effect.onward:
  en: "Slide **{tile}** {way}, one step on its way home."
  ja: "**{tile}** を{way}へ動かします。正しい位置に向けて1マス進みます。"
slide.effect.home:
  en: "Slide **{tile}** {way}, and it is home."
  ja: "**{tile}** を{way}へ動かします。これで正しい位置に入ります。"
slide.effect.towards:
  en: "Slide **{tile}** {way}, one step on its way to row {row}, column {column}."
  ja: "**{tile}** を{way}へ動かします。{row}行目の{column}列目に向けて1マス進みます。"
slide.effect.led:
  en: "Slide **{tile}** {way}, onto {follower}'s square, where it waits for {follower}."
  ja: "**{tile}** を{way}へ動かします。{follower}の位置に入るので、そこで{follower}を待たせます。"
slide.effect.lined-up:
  en: "Slide **{tile}** {way}. That lines it up just {behind} {leader}."
  ja: "**{tile}** を{way}へ動かします。これで{leader}のすぐ{behind}に並びます。"
slide.effect.opened:
  en: "Slide **{tile}** {way}. It is home, and leaves {follower}'s square free."
  ja: "**{tile}** を{way}へ動かします。正しい位置に入り、{follower}の位置が空きます。"
slide.effect.closed:
  en: "Slide **{tile}** {way}, and {tiles} are both home."
  ja: "**{tile}** を{way}へ動かします。これで{tiles}がそろいます。"
slide.effect.untrap:
  en: "Slide **{tile}** {way}, a step in getting {follower} clear of the trap."
  ja: "**{tile}** を{way}へ動かします。{follower}を閉じ込めから逃がすための一手です。"
slide.effect.turn:
  en: "Slide **{tile}** {way}. That turns the three {turn}."
  ja: "**{tile}** を{way}へ動かします。3枚が{turn}に回ります。"
slide.effect.solved:
  en: "Slide **{tile}** {way}, and the puzzle is solved."
  ja: "**{tile}** を{way}へ動かします。これで完成です。"

slide.compare.finished:
  en: "{played} was finished, and has to come back. Sliding {better} leaves the finished tiles alone."
  ja: "{played}はそろえ終わったタイルなので、あとで戻すことになります。{better}なら、そろえた部分を崩しません。"
slide.compare.away:
  en: "Sliding {played} takes it further from its home. Sliding {better} brings that tile nearer to its own."
  ja: "{played}は正しい位置から遠ざかります。{better}なら、正しい位置に近づきます。"
slide.compare.blocked:
  en: "{played} enters its own row or column on the wrong side of a tile that belongs there too, so one of them must leave it again. Sliding {better} does not commit {played} yet."
  ja: "{played}は目的の行（列）に入りますが、同じ行（列）のタイルと順番が逆になり、どちらかが出直すことになります。先に{better}を動かすほうが近道です。"
slide.compare.make-room:
  en: "Sliding {played} looks like progress, but comes too early. {better} has to step away from its home first, to make room."
  ja: "{played}は正しい位置に近づきますが、まだ早すぎます。先に{better}をいったん遠ざけて、通り道を作るほうが近道です。"
slide.compare.both-nearer:
  en: "Either tile gets nearer to its home. What counts is where the blank ends up: from {better}'s square, the rest goes faster."
  ja: "どちらのタイルも正しい位置に近づきます。違うのは空きマスの行き先で、{better}のあったマスからのほうが早く進められます。"
slide.compare.both-away:
  en: "Either tile steps away from its home. What counts is where the blank ends up: from {better}'s square, the rest goes faster."
  ja: "どちらのタイルも正しい位置から遠ざかります。違うのは空きマスの行き先で、{better}のあったマスからのほうが早く進められます。"
slide.compare.line:
  en: "The short way: `{moves}`"
  ja: "近道の手順: `{moves}`"
