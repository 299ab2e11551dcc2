package tutor

import (
	"cmp"
	"strconv"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/text"
	"puzzletutor/store"
)

const autoLanguage text.Language = "auto"

const (
	asciiBoards   = "ascii"
	pictureBoards = "picture"
)

func (x *exchange) settings(v values) (*page, error) {
	p := newPage(say("settings.title"))
	if len(v) > 0 {
		err := x.commit(func(tx *store.Tx) error {
			return x.changeProfile(tx, func(profile *store.Profile) { applySettings(profile, v) })
		})
		if err != nil {
			return nil, err
		}
		p = newPage(say("settings.saved"))
	}
	language, board, otherBoard := cmp.Or(x.profile.Language, string(autoLanguage)), asciiBoards, pictureBoards
	if x.profile.Pictures {
		board, otherBoard = otherBoard, board
	}
	private, listed := !x.profile.Public, !x.profile.Unlisted
	p.say(
		item(say("settings.language").Part("value", say("language."+language))),
		item(say("settings.private."+strconv.FormatBool(private))),
		item(say("settings.leaderboard."+strconv.FormatBool(listed))),
		item(say("settings.board").Part("value", say("settings.board."+board))),
	)
	if x.profile.Pictures && !x.request.CanAttach {
		p.say(small(say("picture.cannot_attach")))
	}
	var languages []chat.Button
	for _, c := range choices("language", autoLanguage, text.English, text.Japanese) {
		languages = append(languages, disabledIf(c.value == language, x.linkButton(say(c.key), "settings", values{"language": c.value})))
	}
	p.row(languages...)
	toggle := func(name, value string) chat.Button {
		return x.linkButton(say("button.set."+name+"."+value), "settings", values{name: value})
	}
	p.row(toggle("private", strconv.FormatBool(!private)), toggle("leaderboard", strconv.FormatBool(!listed)), toggle("board", otherBoard))
	return p, nil
}

func applySettings(profile *store.Profile, v values) {
	for name, value := range v {
		switch name {
		case "language":
			if profile.Language = value; value == string(autoLanguage) {
				profile.Language = ""
			}
		case "private":
			profile.Public = value == "false"
		case "leaderboard":
			profile.Unlisted = value == "false"
		case "board":
			profile.Pictures = value == pictureBoards
		}
	}
}
