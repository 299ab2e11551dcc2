// Package tutor is the conversation: a request comes in, and a reply goes out.
//
// It keeps nothing about a game in memory. Each request reads what it needs
// from the store, commits what it changes, and only then builds its reply.
// Playing is generic; only /solvable, /count and /daily name a puzzle.
package tutor

import (
	"context"
	crand "crypto/rand"
	"fmt"
	"io/fs"
	"log/slog"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"puzzletutor/bot/internal/chat"
	"puzzletutor/bot/internal/course"
	"puzzletutor/bot/internal/pool"
	"puzzletutor/bot/internal/text"
	"puzzletutor/puzzles"
	"puzzletutor/store"
)

// Config is what a tutor works with. Only Store and Puzzles are needed.
type Config struct {
	Store    *store.Store
	Puzzles  []puzzles.Puzzle
	Log      *slog.Logger
	UserRate float64             // requests a second for one user; 0 for no limit
	OnSearch func(time.Duration) // is told how long each search ran

	Now    func() time.Time  // the clock, for tests
	Random func() *rand.Rand // returns a source for one request, for tests
}

// A Tutor is a [chat.Handler].
type Tutor struct {
	config   Config
	catalog  *text.Catalog
	lessons  []*course.Lesson
	commands []command
	limiter  *limiter
	searches *pool.Pool
	labBench *pool.Pool
	pars     *parWorker
}

const (
	replyBudget     = 8500 * time.Millisecond // leaves a front end time to finish within 10 s
	waitingSearches = 16
	waitingLabRuns  = 2
)

// New returns a tutor, which must be closed before its store.
func New(config Config) (*Tutor, error) {
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Random == nil {
		config.Random = freshRandom
	}
	t := &Tutor{
		config:   config,
		limiter:  newLimiter(config.UserRate),
		searches: pool.New(max(2, runtime.GOMAXPROCS(0)/2), waitingSearches),
		labBench: pool.New(1, waitingLabRuns),
	}
	files := make([]fs.FS, len(config.Puzzles))
	for i, puzzle := range config.Puzzles {
		files[i] = puzzle.Files()
	}
	var err error
	if t.catalog, err = text.Load(files...); err != nil {
		return nil, fmt.Errorf("load texts: %w", err)
	}
	if t.lessons, err = course.Load(t.catalog, config.Puzzles); err != nil {
		return nil, fmt.Errorf("load lessons: %w", err)
	}
	t.commands = t.commandTable()
	t.pars = startParWorker(t)
	return t, nil
}

func freshRandom() *rand.Rand {
	var seed [32]byte
	crand.Read(seed[:])
	return rand.New(rand.NewChaCha8(seed))
}

// Close stops the work in the background.
func (t *Tutor) Close() { t.pars.stop() }

// Handle implements [chat.Handler].
func (t *Tutor) Handle(ctx context.Context, request chat.Request, expect func(chat.Placement)) chat.Reply {
	ctx, cancel := context.WithTimeout(ctx, replyBudget)
	defer cancel()
	x := &exchange{
		Tutor: t, ctx: ctx, request: request, user: request.User, expect: expect,
		now: t.config.Now().UTC().Truncate(time.Millisecond), language: text.Pick(request.Locale), action: "unknown",
	}
	p, err := x.run()
	if err != nil {
		return x.decline(err)
	}
	return x.reply(p, chat.OK)
}

func (x *exchange) run() (p *page, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	x.useProfile(read(x, func(tx *store.Tx) store.Profile { return tx.Profile(x.user) }))
	switch {
	case !x.limiter.allow(x.user, x.now):
		return nil, errTooFast
	case x.request.Button != "":
		return x.press(x.request.Button)
	default:
		return x.runCommand(x.request.Command, x.request.Options)
	}
}

// Notice implements [chat.Handler].
func (t *Tutor) Notice(locale string, notice chat.Notice) string {
	return t.catalog.Render(text.Pick(locale), say(string(notice)))
}

// puzzle returns the puzzle with that name, or nil.
func (t *Tutor) puzzle(name string) puzzles.Puzzle {
	i := slices.IndexFunc(t.config.Puzzles, func(p puzzles.Puzzle) bool { return p.Name() == name })
	if i < 0 {
		return nil
	}
	return t.config.Puzzles[i]
}
