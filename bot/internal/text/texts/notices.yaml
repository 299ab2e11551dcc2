notice.busy:
  en: "The bot is very busy right now. Nothing was changed; please try again in a moment."
  ja: "ただいま混み合っています。変更は行われていません。少し待ってからもう一度お試しください。"
notice.failed:
  en: "Something went wrong on our side. `/board` shows where your game stands."
  ja: "こちらの不具合で処理できませんでした。ゲームの状態は `/board` で確認できます。"
notice.attached:
  en: "The rest is in the attached file."
  ja: "続きは添付ファイルをご覧ください。"
move.sequence:
  en: "Move {number} ({move}): {reason}\nNothing was played."
  ja: "{number}番目の手（{move}）: {reason}\n1手も動かしていません。"
