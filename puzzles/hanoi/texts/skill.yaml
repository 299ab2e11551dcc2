hanoi.skill.first-move:
  en: "The first move"
  ja: "最初の一手"
hanoi.skill.first-move.tip:
  en: "Count the tower's disks. If they are odd, disk 1 goes where the tower must go; if even, to the other peg."
  ja: "塔の円盤を数えます。奇数なら円盤1は塔の行き先へ、偶数ならもう一方の柱へ動かします。"
hanoi.skill.sub-tower:
  en: "Moving a smaller tower"
  ja: "小さい塔を運ぶ"
hanoi.skill.sub-tower.tip:
  en: "To free a disk, move the tower above it to the spare peg. That is the same puzzle, one disk smaller."
  ja: "円盤を動かすには、上に載っている塔を残りの柱へよけます。これは円盤が1枚少ない、同じパズルです。"
hanoi.skill.recover:
  en: "Going on from anywhere"
  ja: "途中からの立て直し"
hanoi.skill.recover.tip:
  en: "Find the largest disk that is not home, and gather all the smaller ones on the peg that it does not need."
  ja: "ゴールにない一番大きい円盤を見つけ、それより小さい円盤をすべて、邪魔にならない柱に集めます。"
hanoi.test:
  en: "The five-disk test"
  ja: "円盤5枚のテスト"
hanoi.wrong-peg:
  en: "**The tower is complete, but on {peg}:** it belongs on {goal}. Move it once more in the same way."
  ja: "**塔はできましたが、ここは{peg}です。** ゴールは{goal}なので、同じ要領でもう一度運びましょう。"
