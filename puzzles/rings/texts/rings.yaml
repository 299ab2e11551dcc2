track.rings:
  en: "Chinese rings"
  ja: "九連環"

rings.name:
  en: "Chinese rings"
  ja: "九連環"
rings.play:
  en: "Play the Chinese rings: take every ring off the bar"
  ja: "九連環（チャイニーズリング）で遊びます。輪をすべて棒から外しましょう"
rings.rules:
  en: "Take every ring off the bar. A ring's number takes it off, or puts it back on. Ring 1 can always move. Any other can move only when the ring just before it is on, and all earlier ones are off."
  ja: "輪をすべて棒から外しましょう。番号を選ぶと、その輪を外したり掛けたりできます。輪1はいつでも動かせます。ほかの輪を動かせるのは、1つ前の輪が掛かっていて、それより前の輪がすべて外れているときだけです。"
rings.legend:
  en: "`<1>` is a ring in the hint, `#5#` a finished one."
  ja: "`<1>` はヒントに出てくる輪、`#5#` はもう動かさなくてよい輪です。"
rings.heuristic:
  en: "the rings still on the bar"
  ja: "棒に掛かっている輪の数"
rings.title:
  en: "Chinese rings, {count} rings"
  ja: "九連環 輪{count}個"

rings.option.rings:
  en: "How many rings (5 if left out)"
  ja: "輪の数（省略すると5個）"
rings.setting.range:
  en: "`{option}` must be a whole number from {min} to {max}, not {value}."
  ja: "`{option}` には{min}から{max}までの整数を指定してください。{value} は使えません。"

rings.variant:
  en: "The Chinese rings have no rule {variant}."
  ja: "九連環に {variant} というルールはありません。"
rings.position.form:
  en: "Write the rings like `OO-O-`, from ring 1: the letter `O` for a ring on the bar, `-` for one that is off."
  ja: "九連環の盤面は、`OO-O-` のように輪1から順に書きます。掛かっている輪は英字の `O`、外れている輪は `-` です。"
rings.position.size:
  en: "The puzzle takes {min} to {max} rings, not {count}."
  ja: "輪は{min}個から{max}個までです。{count}個にはできません。"

rings.move.none:
  en: "There is no move in that. Give a ring's number, as in `1`."
  ja: "手が書かれていません。`1` のように輪の番号を書いてください。"
rings.move.ring:
  en: "{text} is not a ring. A move is a number from 1 to {count}."
  ja: "{text} という輪はありません。1から{count}までの番号を書いてください。"
rings.move.unclear:
  en: "It is unclear which rings go on and which come off. The numbers are enough, as in `1 2 1`."
  ja: "どの輪を掛けて、どの輪を外すのかが分かりません。`1 2 1` のように番号だけ書けば十分です。"
rings.move.already.on:
  en: "Ring {ring} is already on."
  ja: "輪{ring}はすでに掛かっています。"
rings.move.already.off:
  en: "Ring {ring} is already off."
  ja: "輪{ring}はすでに外れています。"
rings.move.blocked.on:
  en: "Ring {ring} cannot move while ring {blocker} is on. It needs {condition}."
  ja: "輪{blocker}が掛かっているので、輪{ring}は動かせません。先に{condition}必要があります。"
rings.move.blocked.off:
  en: "Ring {ring} cannot move while ring {blocker} is off. It needs {condition}."
  ja: "輪{blocker}が外れているので、輪{ring}は動かせません。先に{condition}必要があります。"

# What ring 2, ring 3 and any later ring need.
rings.condition.2:
  en: "ring 1 on"
  ja: "輪1を掛けておく"
rings.condition.3:
  en: "ring 2 on and ring 1 off"
  ja: "輪2を掛け、輪1を外しておく"
rings.condition.4:
  en: "ring {before} on and rings 1-{earlier} off"
  ja: "輪{before}を掛け、輪1〜{earlier}を外しておく"

rings.stage:
  en: "Ring {ring} off"
  ja: "輪{ring}を外す"
rings.aim:
  en: "Next, get ring {ring} off. It is the last ring on the bar, and no other ring needs it."
  ja: "次は輪{ring}を外します。棒に残っている一番右の輪で、ほかの輪を動かすのには使わないからです。"
# The last word of these keys is the ring's state before it moves.
rings.chain.on:
  en: "Ring {ring} must come off, which needs {condition}."
  ja: "輪{ring}を外すには、{condition}必要があります。"
rings.chain.off:
  en: "Ring {ring} must go back on, which needs {condition}."
  ja: "輪{ring}を掛け直すには、{condition}必要があります。"
rings.free.on:
  en: "Ring {ring} must come off, and it can."
  ja: "輪{ring}は、今すぐ外せます。"
rings.free.off:
  en: "Ring {ring} must go back on, and it can."
  ja: "輪{ring}は、今すぐ掛け直せます。"
rings.do.on:
  en: "Take ring {ring} off."
  ja: "輪{ring}を外します。"
rings.do.off:
  en: "Put ring {ring} back on."
  ja: "輪{ring}を掛け直します。"
rings.effect.done:
  en: "Take ring {ring} off. It never has to move again."
  ja: "輪{ring}を外します。この輪はもう動かさなくて済みます。"
rings.effect.frees:
  en: "{move} That lets ring {next} move."
  ja: "{move}これで輪{next}を動かせるようになります。"
rings.effect.prepares:
  en: "{move} It is one of the changes that ring {next} is waiting for."
  ja: "{move}輪{next}を動かすための準備の1つです。"

rings.watch:
  one: "Last ring first, the code is `{code}`. In binary that is `{binary}`, so {count} move is left."
  en: "Last ring first, the code is `{code}`. In binary that is `{binary}`, so {count} moves are left."
  ja: "右端の輪から読むと `{code}` です。2進数に直すと `{binary}` なので、残りは最短{count}手です。"
