notice.busy:
  en: "The bot is very busy right now. Nothing was changed; please try again in a moment."
  ja: "ただいま混み合っています。変更は行われていません。少し待ってからもう一度お試しください。"
notice.failed:
  en: "Something went wrong on our side. `/board` shows where your game stands."
  ja: "こちらの不具合で処理できませんでした。ゲームの状態は `/board` で確認できます。"
notice.attached:
  en: "The rest is in the attached file."
  ja: "続きは添付ファイルをご覧ください。"
notice.too_fast:
  en: "That was a little fast. Nothing was changed; please try again in a moment."
  ja: "操作が速すぎます。変更は行われていません。少し待ってからもう一度お試しください。"
notice.not_saved:
  en: "That was not saved, because the bot cannot write to its disk. Your game is unchanged. Please try again later, and tell whoever runs the bot if it goes on."
  ja: "ボットがディスクに書き込めないため、保存できませんでした。ゲームは元のままです。しばらくしてからお試しください。続く場合はボットの管理者にお知らせください。"
notice.damaged:
  en: "The record of that game is damaged, sorry. Your other games are not affected."
  ja: "申し訳ありません。このゲームの記録が壊れています。ほかのゲームには影響ありません。"
notice.repeated:
  en: "That has been done already. `/board` shows where your game stands."
  ja: "その操作はすでに完了しています。ゲームの状態は `/board` で確認できます。"
notice.unreadable:
  en: "The bot cannot read its records right now. Whatever you asked for was not saved, and your games are unchanged. Please try again later."
  ja: "ボットが記録を読み込めません。今の操作は保存されておらず、ゲームは元のままです。しばらくしてからお試しください。"
