package tutor_test

import (
	"flag"
	"testing"

	"puzzletutor/bot/internal/transcript"
	"puzzletutor/bot/internal/tutortest"
)

var update = flag.Bool("update", false, "rewrite the transcripts")

func TestTranscripts(t *testing.T) {
	transcript.Run(t, "testdata/*.txtar", *update, func(t *testing.T) transcript.FrontEnd {
		return tutortest.Connect(t, transcript.NewTutor(t, transcript.Config(t)))
	})
}
