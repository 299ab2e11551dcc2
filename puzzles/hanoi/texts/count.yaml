hanoi.count.range:
  en: "I count towers of 1 to {max} disks, not {count}."
  ja: "数えられるのは円盤1枚から{max}枚までです。{count}枚は指定できません。"
hanoi.count.heading:
  en: "**{title}**"
  ja: "**{title}**"
hanoi.count.fewest:
  en: "Fewest moves (proved): {moves}"
  ja: "最短手数（証明済み）: {moves}"
hanoi.count.best:
  en: "Best known number of moves: {moves}"
  ja: "知られている最良の手数: {moves}"
hanoi.count.unknown:
  en: "The number of moves is unknown to me. I have no formula for this rule on {pegs} pegs, and my search reaches only {max} disks."
  ja: "手数は不明です。柱{pegs}本のこのルールには使える公式がなく、探索で求められるのも円盤{max}枚までです。"
hanoi.count.time:
  en: "At a move a second: {time}"
  ja: "1秒に1手ずつ動かすと、{time}かかります。"
hanoi.count.universe:
  en: "That is about {times} times the age of the universe (13.8 billion years)."
  ja: "宇宙の年齢（138億年）の約{times}倍です。"
hanoi.count.positions:
  en: "Positions: {power} = {positions}"
  ja: "盤面の数: {power} = {positions}"

hanoi.count.formula.classic:
  en: "n disks take 2ⁿ − 1 moves: the smaller tower must be carried off the largest disk and back onto it, so T(n) = 2T(n−1) + 1."
  ja: "n枚なら 2ⁿ − 1 手です。一番大きい円盤を動かす前と後に残りの塔を運ぶので、T(n) = 2T(n−1) + 1 となります。"
hanoi.count.formula.adjacent:
  en: "n disks take 3ⁿ − 1 moves: the largest disk takes two steps, and the smaller tower crosses before, between and after them, so T(n) = 3T(n−1) + 2."
  ja: "n枚なら 3ⁿ − 1 手です。一番大きい円盤が2歩進み、その前・間・後に残りの塔が端から端へ1回ずつ移るので、T(n) = 3T(n−1) + 2 となります。"
hanoi.count.formula.cyclic:
  en: "From A to C, n disks take ((1+√3)ⁿ⁺² − (1−√3)ⁿ⁺²) / (4√3) − 1 moves, which solves T(n) = 2T(n−1) + 2T(n−2) + 3."
  ja: "AからCへは、n枚で ((1+√3)ⁿ⁺² − (1−√3)ⁿ⁺²) / (4√3) − 1 手です。漸化式 T(n) = 2T(n−1) + 2T(n−2) + 3 の解です。"
hanoi.count.split:
  one: "Frame–Stewart method, with a best split: park the smallest disk, carry the remaining tower of {others} on the other {fewer} pegs, then fetch it. 2 × {parked} + {rest} = {total}."
  en: "Frame–Stewart method, with a best split: park the {count} smallest disks on one peg, carry the remaining tower of {others} on the other {fewer} pegs, then fetch the parked ones. 2 × {parked} + {rest} = {total}."
  ja: "フレーム–スチュワート法の最良の分け方: 小さい{count}枚を1本の柱によけ、残り{others}枚をほかの{fewer}本で運び、よけた円盤を載せます。2 × {parked} + {rest} = {total} 手です。"
hanoi.count.bousch:
  en: "Thierry Bousch proved in 2014 that on four pegs nothing is shorter."
  ja: "柱4本ではこれが最短であることを、2014年にティエリー・ブーシュ（Thierry Bousch）が証明しました。"
hanoi.count.searched:
  en: "A search of all the positions shows that nothing is shorter."
  ja: "すべての盤面を探索して、これが最短であることを確かめました。"
hanoi.count.open:
  en: "On {pegs} pegs the method is not proved to be the shortest, and this tower is too large for my search."
  ja: "柱{pegs}本では、この方法が最短かどうかは証明されていません。この枚数は探索で確かめるにも多すぎます。"

hanoi.number.long:
  en: "{number} (about {rounded})"
  ja: "{number}（約{rounded}）"
# Each language takes its own reading of a rounded number, so only one side of each name below is shown.
hanoi.number.either: {en: "{thousands}", ja: "{myriads}"}
hanoi.number.thousands.6: {en: "{units} million", ja: "{units}百万"}
hanoi.number.thousands.9: {en: "{units} billion", ja: "{units}十億"}
hanoi.number.thousands.12: {en: "{units} trillion", ja: "{units}兆"}
hanoi.number.myriads.8: {en: "{units} × 10⁸", ja: "{units}億"}
hanoi.number.myriads.12: {en: "{units} × 10¹²", ja: "{units}兆"}
hanoi.number.myriads.16: {en: "{units} × 10¹⁶", ja: "{units}京"}
hanoi.number.myriads.20: {en: "{units} × 10²⁰", ja: "{units}垓"}

hanoi.time.ages:
  en: "about {rounded} years"
  ja: "約{rounded}年"
hanoi.time.years.long:
  en: "{years} years of 365 days (about {rounded})"
  ja: "{years}年（約{rounded}年。1年は365日）"
hanoi.time.years:
  en: "{years} years of 365 days"
  ja: "{years}年（1年は365日）"
hanoi.time.and:
  en: "{first} {second}"
  ja: "{first}{second}"
hanoi.time.year:
  one: "{count} year"
  en: "{count} years"
  ja: "{count}年"
hanoi.time.day:
  one: "{count} day"
  en: "{count} days"
  ja: "{count}日"
hanoi.time.hour:
  one: "{count} hour"
  en: "{count} hours"
  ja: "{count}時間"
hanoi.time.minute:
  one: "{count} minute"
  en: "{count} minutes"
  ja: "{count}分"
hanoi.time.second:
  one: "{count} second"
  en: "{count} seconds"
  ja: "{count}秒"
