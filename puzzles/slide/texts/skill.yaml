slide.skill.tile:
  en: "Moving one tile"
  ja: "1枚を運ぶ"
slide.skill.tile.tip:
  en: "Take the blank round to the square where the tile goes next, then slide the tile in."
  ja: "タイルを進めたいマスへ空きマスを回してから、タイルを動かします。"
slide.skill.row-end:
  en: "Row ends"
  ja: "行の最後の2枚"
slide.skill.row-end.tip:
  en: "The last two go in together: the smaller number in the corner, the larger below it, then turn both in."
  ja: "最後の2枚はいっしょに入れます。小さい数を角に、大きい数をその下に置いてから、続けて入れます。"
slide.skill.trapped:
  en: "Trapped tiles"
  ja: "閉じ込められたタイル"
slide.skill.trapped.tip:
  en: "Take the trapped tile well away from the corner, put its partner back, and set the pair up again."
  ja: "閉じ込められたタイルを角から遠くへ逃がし、もう1枚を戻してから、ペアを並べ直します。"
slide.skill.last-rows:
  en: "The last two rows"
  ja: "最後の2行"
slide.skill.last-rows.tip:
  en: "Go column by column: the larger number on top, the smaller to its right, then turn both in. If the smaller is trapped, park it two columns to the right first."
  ja: "左の列からそろえます。大きい数を上に、小さい数をその右に置いてから、続けて入れます。小さい数が閉じ込められたら、先に2列右へ逃がします。"
slide.skill.last-three:
  en: "The last three tiles"
  ja: "最後の3枚"
slide.skill.last-three.tip:
  en: "Turn the three round in their four squares. One way round is shorter."
  ja: "4マスの中で3枚を回します。近いほうの向きを選びましょう。"
slide.skill.mirror:
  en: "The mirrored set-up"
  ja: "逆向きの並べ方"
slide.skill.mirror.tip:
  en: "If the larger number is nearer, it goes first: onto its partner's square, with the partner below it."
  ja: "大きい数のほうが近ければ、そちらを先に置きます。小さい数が入るマスに置き、その下に小さい数を付けます。"
slide.test:
  en: "The 4x4 test"
  ja: "4x4のテスト"
slide.legend.move:
  en: "the arrow is the blank, pointing the way to slide"
  ja: "矢印は空きマスで、動かす向きを示します"
