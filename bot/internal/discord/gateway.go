package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	longestRetry = time.Minute
	// steadyAfter is how long a connection must last to clear the backoff.
	steadyAfter = 30 * time.Second
	// closeWithin bounds discordgo's Close, which sleeps for a second.
	closeWithin = 2 * time.Second
	// secondCloseWithin lets discordgo's reader and heartbeat both finish closing
	// a broken connection. The later one would otherwise close the next.
	secondCloseWithin = 100 * time.Millisecond
	// maxResumes is how often a session is tried in vain before a new one is started.
	maxResumes = 3
)

// A gateway keeps one connection up. discordgo speaks the protocol; when and
// how to connect again is decided here.
type gateway struct {
	*dispatcher
	pacer   *pacer
	session *discordgo.Session // nil unless there is a session to resume
	resumes int                // attempts since the session was last up
	skew    atomic.Int64       // the age of the last live interaction: how far this machine's clock is ahead
}

func newGateway(b *Bot, d *dispatcher) *gateway {
	return &gateway{dispatcher: d, pacer: newPacer(b.tuning.identifyGap)}
}

// run returns nil when ctx ends, and an error when trying again cannot help.
func (g *gateway) run(ctx context.Context) error {
	for failures := 0; ; failures++ {
		lasted, err := g.connect(ctx)
		if ctx.Err() != nil {
			return nil
		}
		if fatal := fatalCause(err); fatal != nil {
			return fatal
		}
		switch {
		case lasted >= steadyAfter:
			failures = 0
		case lasted > 0: // the gateway is there, if unsteady
			failures = min(failures, 2)
		}
		pause := backoff(g.tuning.firstRetry, longestRetry, failures)
		if failure, ok := errors.AsType[*restError](err); ok {
			pause = max(pause, failure.retryAfter)
		} else if lasted > 0 && failures == 0 && g.session != nil {
			pause = 0 // closing took a second already, and missed clicks have only three
		}
		g.log.Warn("not connected to the gateway", "cause", err.Error(), "retry_in", pause, "resume", g.session != nil)
		if !sleep(ctx, pause) {
			return nil
		}
		g.config.OnReconnect()
	}
}

func fatalCause(err error) error {
	if code, ok := errors.AsType[closeCode](err); ok && code.remedy() != "" {
		return fmt.Errorf("%w: %s", code, code.remedy())
	}
	if failure, ok := errors.AsType[*restError](err); ok && failure.status == http.StatusUnauthorized {
		return errTokenRefused
	}
	return nil
}

// connect makes one connection, and returns how long it was up and why it ended.
func (g *gateway) connect(ctx context.Context) (time.Duration, error) {
	session, fresh := g.session, g.session == nil
	if fresh {
		if err := g.awaitIdentify(ctx); err != nil {
			return 0, err
		}
		session = g.newSession()
	}
	g.session = nil
	l := newLink(g.tuning.openWithin, g.unlessExpired)
	defer l.watchdog.Stop()
	closed := g.open(session, l)
	select {
	case <-l.up:
	case <-l.ctx.Done():
	case <-ctx.Done():
	}
	if fresh && l.greeted() {
		g.pacer.identified(time.Now())
	}
	var lasted time.Duration
	if l.isUp() {
		g.resumes = 0
		lasted = g.stay(ctx, session, l)
	} else if l.greeted() {
		g.resumes++
	}
	l.end(ctx.Err())
	cause := context.Cause(l.ctx)
	if ctx.Err() == nil && (l.isUp() || !fresh) && g.resumes < maxResumes && resumable(cause) {
		select {
		case <-closed:
			g.session = session
		case <-time.After(closeWithin): // stuck: leave it for a new one
		}
	}
	return lasted, cause
}

func resumable(cause error) bool {
	if code, ok := errors.AsType[closeCode](cause); ok {
		return !code.voidsSession() && code.remedy() == ""
	}
	return !errors.Is(cause, errSessionVoided)
}

// awaitIdentify returns once the budget allows a new session.
func (g *gateway) awaitIdentify(ctx context.Context) error {
	for {
		var answer discordgo.GatewayBotResponse
		if err := g.get(ctx, discordgo.EndpointGatewayBot, &answer); err != nil {
			return err
		}
		wait := g.pacer.wait(time.Now(), answer.SessionStartLimit)
		if wait == 0 {
			return nil
		}
		if wait > g.tuning.identifyGap {
			g.log.Warn("waiting to spare Discord's daily budget of new sessions", "remaining", answer.SessionStartLimit.Remaining, "wait", wait)
		}
		if !sleep(ctx, wait) {
			return ctx.Err()
		}
	}
}

func (g *gateway) newSession() *discordgo.Session {
	session, _ := discordgo.New("Bot " + g.config.Token) // it never fails
	session.Client = &http.Client{Transport: g.api, Timeout: g.tuning.openWithin}
	session.LogLevel = silent
	session.ShouldReconnectOnError = false
	session.ShouldRetryOnRateLimit = false
	session.MaxRestRetries = 0
	session.Identify.Intents = discordgo.IntentsNone
	session.StateEnabled = false
	session.Compress = false // the tap reads plain frames
	// Otherwise each event starts goroutines without bound. Our handler never
	// calls the session, so it cannot deadlock Open.
	session.SyncEvents = true
	return session
}

// open connects the session over l, in the background. The channel closes
// once the link has ended and the session may be opened again.
func (g *gateway) open(session *discordgo.Session, l *link) <-chan struct{} {
	closed := make(chan struct{})
	session.Dialer = l.dialer()
	go func() {
		defer close(closed)
		disconnected := make(chan struct{}, 1)
		defer session.AddHandler(func(_ *discordgo.Session, event any) {
			switch event := event.(type) {
			case *discordgo.Ready, *discordgo.Resumed:
				l.markUp()
			case *discordgo.Event:
				if event.Type == interactionCreate { // one that the tap did not take
					l.deliver(decodeInteraction(event.RawData))
				}
			case *discordgo.Disconnect:
				select {
				case disconnected <- struct{}{}:
				default:
				}
			}
		})()
		if err := session.Open(); err != nil {
			l.end(describeOpen(err))
			return
		}
		<-disconnected
		l.end(errClosed)
		time.Sleep(secondCloseWithin)
	}()
	return closed
}

// unlessExpired drops a replayed interaction that can no longer be answered. Its
// user has seen it fail, and would have the move played twice by typing it again.
func (g *gateway) unlessExpired(in *interaction, replayed bool) {
	age, known := in.age(time.Now())
	switch {
	case !known:
	case !replayed:
		g.skew.Store(int64(age))
	case age-time.Duration(g.skew.Load()) >= discordgo.InteractionDeadline:
		g.log.Warn("ignoring an interaction that expired during an outage", "interaction", in.ID)
		return
	}
	g.receive(in)
}

// describeOpen gives a failure of the REST call inside Open the same form as any other.
func describeOpen(err error) error {
	_, refusal := errors.AsType[*discordgo.RESTError](err)
	_, limit := errors.AsType[*discordgo.RateLimitError](err)
	_, transport := errors.AsType[*url.Error](err)
	if refusal || limit || transport {
		return describe(err)
	}
	return err
}

// stay serves until the link or ctx ends, and returns for how long.
func (g *gateway) stay(ctx context.Context, session *discordgo.Session, l *link) time.Duration {
	since := time.Now()
	g.log.Info("connected to the gateway")
	g.connected.Store(true)
	select {
	case <-l.ctx.Done():
		g.connected.Store(false)
	case <-ctx.Done():
		g.connected.Store(false)
		// A proper close shows the bot as offline at once. Only the gateway's
		// answer is waited for, not the second that Close sleeps after it.
		l.leaving.Store(true)
		go session.Close()
		sleep(l.ctx, time.Second)
	}
	return max(time.Since(since), 1)
}
