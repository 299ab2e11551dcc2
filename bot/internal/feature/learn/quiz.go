package learn

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/game"
	"puzzletutor/bot/internal/help"
	"puzzletutor/bot/internal/lab"
	"puzzletutor/bot/internal/ui"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// searchTopic is the one topic that belongs to no puzzle.
const searchTopic = "search"

// A topic weighs 1, and this much more for each mistake that is owed.
const (
	mistakeWeight = 2
	mostOwed      = 3
)

// A quizCard is a question as it was asked. It is kept in a note, so that its
// buttons carry no answer and do not depend on the generator.
type quizCard struct {
	Topic       string   `json:"topic"`
	Chosen      bool     `json:"chosen"` // the user asked for this topic
	Prompt      string   `json:"prompt"`
	Labels      []string `json:"labels"`
	Right       []bool   `json:"right"`
	Explanation string   `json:"explanation"`
	Picked      *int     `json:"picked,omitempty"`
}

// An answer picks a choice of the question that a note holds.
type answer struct{ Note, Choice int64 }

var answerButton = ui.Button[answer]{Action: "answer", InPlace: true, Fields: func(a *answer) ui.Fields {
	return ui.Fields{First: &a.Note, Second: &a.Choice}
}}

type examiner struct {
	puzzles game.Puzzles
	desk    *help.Desk
}

func (q *examiner) quizzers(topic string) []puzzles.Quizzer {
	var found []puzzles.Quizzer
	for _, puzzle := range q.puzzles {
		if quizzer, ok := puzzle.(puzzles.Quizzer); ok && (topic == "" || slices.Contains(quizzer.Topics(), topic)) {
			found = append(found, quizzer)
		}
	}
	return found
}

func (q *examiner) topics() []string {
	topics := []string{searchTopic}
	for _, quizzer := range q.quizzers("") {
		topics = append(topics, quizzer.Topics()...)
	}
	slices.Sort(topics)
	return slices.Compact(topics)
}

func pickTopic(topics []string, tallies map[string]store.Tally, random *rand.Rand) string {
	var lots []string
	for _, topic := range topics {
		lots = append(lots, slices.Repeat([]string{topic}, 1+mistakeWeight*tallies[topic].Owed)...)
	}
	return lots[random.IntN(len(lots))]
}

func (q *examiner) quiz(r *ui.Request, v ui.Values) (*ui.Page, error) {
	random := r.Random()
	card := quizCard{Topic: v["topic"], Chosen: v["topic"] != ""}
	if !card.Chosen {
		totals, err := r.Totals()
		if err != nil {
			return nil, err
		}
		card.Topic = pickTopic(q.topics(), totals.Quiz, random)
	}
	question, err := q.question(r, card.Topic, random)
	if err != nil {
		return nil, err
	}
	p := ui.NewPage(ui.Say("quiz.title").Part("topic", ui.Say("quiz.topic."+card.Topic)), question.Prompt)
	if question.Board != nil {
		r.Draw(p, question.Board, puzzles.Marks{})
		p.Say(ui.Notation(question.Board))
	}
	card.Prompt, card.Explanation = r.Text(p), r.Render(question.Explanation)
	for _, option := range question.Choices {
		card.Labels, card.Right = append(card.Labels, r.Render(option.Label)), append(card.Right, option.Right)
	}
	note := store.Note{Written: r.Now}
	if err := r.Commit(func(tx *store.Tx) error { return putCard(tx, r.User, &note, card) }); err != nil {
		return nil, err
	}
	p.Row(answerButtons(r, note.ID, card)...)
	return p, nil
}

func putCard(tx *store.Tx, user string, note *store.Note, card quizCard) error {
	encoded, err := json.Marshal(card)
	if err != nil {
		return err
	}
	note.Text = string(encoded)
	return tx.PutNote(user, note)
}

func (q *examiner) question(r *ui.Request, topic string, random *rand.Rand) (puzzles.Question, error) {
	quizzers := q.quizzers(topic)
	if len(quizzers) == 0 {
		return searchQuestion(random), nil
	}
	quizzer := quizzers[random.IntN(len(quizzers))]
	return help.Quick(q.desk, r, func(ctx context.Context) (puzzles.Question, error) { return quizzer.Question(ctx, topic, random) })
}

// searchQuestion asks for the odd one out among three algorithms: the one that is sure
// to find a shortest path, or the one that is not.
func searchQuestion(random *rand.Rand) puzzles.Question {
	wantOptimal := random.IntN(2) == 0
	question := puzzles.Question{Prompt: ui.Say("quiz.search.unsure")}
	if wantOptimal {
		question.Prompt = ui.Say("quiz.search.sure")
	}
	var picked []lab.Algorithm
	room := map[bool]int{wantOptimal: 1, !wantOptimal: 2}
	for _, i := range random.Perm(len(lab.Algorithms)) {
		if algorithm := lab.Algorithms[i]; room[algorithm.Optimal()] > 0 {
			room[algorithm.Optimal()]--
			picked = append(picked, algorithm)
		}
	}
	random.Shuffle(len(picked), func(i, j int) { picked[i], picked[j] = picked[j], picked[i] })
	var reasons []puzzles.Message
	for _, algorithm := range picked {
		name, about := ui.Say("lab."+string(algorithm)), ui.Say("lab."+string(algorithm)+".about").Int("length", lab.BruteLength)
		question.Choices = append(question.Choices, puzzles.Choice{Label: name, Right: algorithm.Optimal() == wantOptimal})
		reasons = append(reasons, ui.Item(ui.Say("lab.about").Part("name", name).Part("text", about)))
	}
	question.Explanation = puzzles.Lines(reasons...)
	return question
}

func answerButtons(r *ui.Request, note int64, card quizCard) []chat.Button {
	buttons := make([]chat.Button, len(card.Labels))
	for i, label := range card.Labels {
		buttons[i] = ui.DisabledIf(card.Picked != nil, answerButton.New(r, puzzles.Literal(label), answer{note, int64(i)}))
		if card.Picked != nil && (card.Right[i] || i == *card.Picked) {
			buttons[i].Style = verdictStyle(card.Right[i])
		}
	}
	return buttons
}

// pressAnswer counts only the first answer to a question.
func pressAnswer(r *ui.Request, pressed answer) (*ui.Page, error) {
	var card quizCard
	err := r.Commit(func(tx *store.Tx) error {
		note, err := tx.Note(r.User, pressed.Note)
		if err != nil || json.Unmarshal([]byte(note.Text), &card) != nil || pressed.Choice >= int64(len(card.Right)) {
			return store.ErrNotFound
		}
		if card.Picked != nil {
			return nil
		}
		card.Picked = new(int(pressed.Choice))
		if err := putCard(tx, r.User, &note, card); err != nil {
			return err
		}
		return ui.ChangeTotals(tx, r.User, func(totals *store.Totals) {
			totals.Quiz[card.Topic] = tallied(totals.Quiz[card.Topic], card.Right[*card.Picked])
		})
	})
	if errors.Is(err, store.ErrNotFound) {
		return nil, ui.Refuse(ui.Say("quiz.gone"), r.CommandButton(ui.Say("button.quiz"), "quiz", nil))
	} else if err != nil {
		return nil, err
	}
	return showAnswer(r, pressed.Note, card), nil
}

func tallied(tally store.Tally, right bool) store.Tally {
	tally.Asked++
	if right {
		tally.Right, tally.Owed = tally.Right+1, max(0, tally.Owed-1)
	} else {
		tally.Owed = min(mostOwed, tally.Owed+1)
	}
	return tally
}

func showAnswer(r *ui.Request, note int64, card quizCard) *ui.Page {
	verdict := ui.Say("quiz.right").Text("picked", card.Labels[*card.Picked])
	if !card.Right[*card.Picked] {
		var right []puzzles.Message
		for i, label := range card.Labels {
			if card.Right[i] {
				right = append(right, puzzles.Literal(label))
			}
		}
		verdict = ui.Say("quiz.wrong").Text("picked", card.Labels[*card.Picked]).List("right", right...)
	}
	p := ui.NewPage(puzzles.Literal(card.Prompt))
	p.Paragraph(verdict, puzzles.Literal(card.Explanation))
	p.Row(answerButtons(r, note, card)...)
	next := ui.Values{}
	if card.Chosen {
		next["topic"] = card.Topic
	}
	p.Row(ui.Primary(r.LinkButton(ui.Say("button.next_question"), "quiz", next)))
	return p
}
