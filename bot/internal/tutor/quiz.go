package tutor

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/lab"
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

func (t *Tutor) quizzers(topic string) []puzzles.Quizzer {
	var found []puzzles.Quizzer
	for _, puzzle := range t.config.Puzzles {
		if quizzer, ok := puzzle.(puzzles.Quizzer); ok && (topic == "" || slices.Contains(quizzer.Topics(), topic)) {
			found = append(found, quizzer)
		}
	}
	return found
}

func (t *Tutor) topics() []string {
	topics := []string{searchTopic}
	for _, quizzer := range t.quizzers("") {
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

func (x *exchange) quiz(v values) (*page, error) {
	random := x.config.Random()
	card := quizCard{Topic: v["topic"], Chosen: v["topic"] != ""}
	if !card.Chosen {
		card.Topic = pickTopic(x.topics(), x.totals().Quiz, random)
	}
	question, err := x.question(card.Topic, random)
	if err != nil {
		return nil, err
	}
	p := newPage(say("quiz.title").Part("topic", say("quiz.topic."+card.Topic)), question.Prompt)
	if question.Board != nil {
		x.draw(p, question.Board, puzzles.Marks{})
		p.say(notation(question.Board))
	}
	card.Prompt, card.Explanation = x.text(p), x.render(question.Explanation)
	for _, option := range question.Choices {
		card.Labels, card.Right = append(card.Labels, x.render(option.Label)), append(card.Right, option.Right)
	}
	note := store.Note{Written: x.now}
	if err := x.commit(func(tx *store.Tx) error { return x.putCard(tx, &note, card) }); err != nil {
		return nil, err
	}
	p.row(x.answerButtons(note.ID, card)...)
	return p, nil
}

func (x *exchange) putCard(tx *store.Tx, note *store.Note, card quizCard) error {
	encoded, err := json.Marshal(card)
	if err != nil {
		return err
	}
	note.Text = string(encoded)
	return tx.PutNote(x.user, note)
}

func (x *exchange) question(topic string, random *rand.Rand) (puzzles.Question, error) {
	quizzers := x.quizzers(topic)
	if len(quizzers) == 0 {
		return searchQuestion(random), nil
	}
	quizzer := quizzers[random.IntN(len(quizzers))]
	return soon(x, askedBudget, func(ctx context.Context) (puzzles.Question, error) { return quizzer.Question(ctx, topic, random) })
}

// searchQuestion asks for the odd one out among three algorithms: the one that is sure
// to find a shortest path, or the one that is not.
func searchQuestion(random *rand.Rand) puzzles.Question {
	wantOptimal := random.IntN(2) == 0
	question := puzzles.Question{Prompt: say("quiz.search.unsure")}
	if wantOptimal {
		question.Prompt = say("quiz.search.sure")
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
		question.Choices = append(question.Choices, puzzles.Choice{Label: algorithmName(algorithm), Right: algorithm.Optimal() == wantOptimal})
		reasons = append(reasons, item(say("lab.about").Part("name", algorithmName(algorithm)).Part("text", aboutAlgorithm(algorithm))))
	}
	question.Explanation = puzzles.Lines(reasons...)
	return question
}

func (x *exchange) answerButtons(note int64, card quizCard) []chat.Button {
	buttons := make([]chat.Button, len(card.Labels))
	for i, label := range card.Labels {
		buttons[i] = disabledIf(card.Picked != nil, x.button(puzzles.Literal(label), answerAction, press{first: note, second: int64(i)}))
		if card.Picked != nil && (card.Right[i] || i == *card.Picked) {
			buttons[i].Style = verdictStyle(card.Right[i])
		}
	}
	return buttons
}

// pressAnswer counts only the first answer to a question.
func (x *exchange) pressAnswer(pressed press) (*page, error) {
	var card quizCard
	err := x.commit(func(tx *store.Tx) error {
		note, err := tx.Note(x.user, pressed.first)
		if err != nil || json.Unmarshal([]byte(note.Text), &card) != nil || pressed.second >= int64(len(card.Right)) {
			return refuse(say("quiz.gone"), x.commandButton(say("button.quiz"), "quiz", nil))
		}
		if card.Picked != nil {
			return nil
		}
		card.Picked = new(int(pressed.second))
		if err := x.putCard(tx, &note, card); err != nil {
			return err
		}
		return changeTotals(tx, x.user, func(totals *store.Totals) {
			totals.Quiz[card.Topic] = tallied(totals.Quiz[card.Topic], card.Right[*card.Picked])
		})
	})
	if err != nil {
		return nil, err
	}
	return x.showAnswer(pressed.first, card), nil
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

func (x *exchange) showAnswer(note int64, card quizCard) *page {
	verdict := say("quiz.right").Text("picked", card.Labels[*card.Picked])
	if !card.Right[*card.Picked] {
		var right []puzzles.Message
		for i, label := range card.Labels {
			if card.Right[i] {
				right = append(right, puzzles.Literal(label))
			}
		}
		verdict = say("quiz.wrong").Text("picked", card.Labels[*card.Picked]).List("right", right...)
	}
	p := newPage(puzzles.Literal(card.Prompt))
	p.paragraph(verdict, puzzles.Literal(card.Explanation))
	p.row(x.answerButtons(note, card)...)
	next := values{}
	if card.Chosen {
		next["topic"] = card.Topic
	}
	p.row(primary(x.linkButton(say("button.next_question"), "quiz", next)))
	return p
}
