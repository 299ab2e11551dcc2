package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	requestTimeout = 15 * time.Second
	userAgent      = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ")"
	// maxConnections matters where HTTP/2 is not spoken: a burst would dial once for each reply.
	maxConnections = 512
	// silent is below discordgo's lowest log level. Its messages hold tokens and users' text.
	silent = discordgo.LogError - 1
)

// api makes REST calls through discordgo.
type api struct {
	base      *url.URL
	transport *http.Transport
	client    *http.Client
}

func newAPI(base *url.URL) *api {
	a := &api{base: base, transport: &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: requestTimeout}).DialContext,
		TLSHandshakeTimeout: requestTimeout,
		MaxIdleConnsPerHost: maxConnections,
		MaxConnsPerHost:     maxConnections,
		IdleConnTimeout:     90 * time.Second,
		ForceAttemptHTTP2:   true,
		// All replies share one HTTP/2 connection, so a dead one must be noticed.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
	}}
	a.client = &http.Client{Transport: a}
	return a
}

func (a *api) close() { a.transport.CloseIdleConnections() }

// RoundTrip moves a request to the configured host, which discordgo's endpoint
// variables cannot do for every route.
func (a *api) RoundTrip(request *http.Request) (*http.Response, error) {
	moved, target := *request, *request.URL
	target.Scheme, target.Host = a.base.Scheme, a.base.Host
	moved.URL, moved.Host = &target, ""
	response, err := a.transport.RoundTrip(&moved)
	if err == nil && response.StatusCode == http.StatusTooManyRequests &&
		!strings.HasPrefix(response.Header.Get("Content-Type"), jsonType) {
		// A 429 from Discord's edge is a web page, and discordgo would lose its wait.
		seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
		response.Body.Close()
		response.Body = io.NopCloser(strings.NewReader(fmt.Sprintf(`{"retry_after":%d}`, seconds)))
	}
	return response, err
}

// A call is one REST request.
type call struct {
	method, url string
	body        body
	token       string        // the bot's; an interaction's routes need none
	timeout     time.Duration // requestTimeout if zero
}

// A restError tells why a call failed. It never holds the URL, which may
// hold an interaction's token, nor more of the response than its message.
type restError struct {
	status     int // 0 without a usable response
	code       int // Discord's own
	reason     string
	retryAfter time.Duration
}

func (e *restError) Error() string {
	if e.status == 0 {
		return e.reason
	}
	return fmt.Sprintf("HTTP %d, code %d: %s", e.status, e.code, e.reason)
}

// transient reports whether the same call may succeed later.
func (e *restError) transient() bool {
	return e.status == 0 || e.status == http.StatusTooManyRequests || e.status >= http.StatusInternalServerError
}

// describe turns whatever discordgo returned into a restError.
func describe(err error) *restError {
	if refusal, ok := errors.AsType[*discordgo.RESTError](err); ok {
		e := &restError{status: refusal.Response.StatusCode, reason: http.StatusText(refusal.Response.StatusCode)}
		if refusal.Message != nil {
			e.code, e.reason = refusal.Message.Code, clip(refusal.Message.Message, 100)
		}
		return e
	}
	if limit, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		return &restError{status: http.StatusTooManyRequests, reason: "rate limited", retryAfter: limit.RetryAfter}
	}
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return &restError{reason: failure.Err.Error()}
	}
	return &restError{reason: "a bad gateway or a garbled response"}
}

// once makes a single attempt. Each has a session of its own: a shared one
// would keep a bucket for every URL for ever, queue all users' edits behind
// one lock, and retry in sleeps that no context ends.
func (a *api) once(ctx context.Context, c call) ([]byte, *restError) {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(c.timeout, requestTimeout))
	defer cancel()
	session := &discordgo.Session{Client: a.client, Ratelimiter: discordgo.NewRatelimiter(), UserAgent: userAgent, LogLevel: silent}
	if c.token != "" {
		session.Token = "Bot " + c.token
	}
	response, err := session.RequestWithLockedBucket(c.method, c.url, c.body.contentType, c.body.data,
		session.Ratelimiter.LockBucket(""), 0, discordgo.WithContext(ctx))
	if err == nil {
		return response, nil
	}
	failure := describe(err)
	if failure.status/100 == 2 { // discordgo takes 202 for an error
		return response, nil
	}
	return nil, failure
}

// persist repeats attempt while again allows it and the next one would start before until.
func persist(ctx context.Context, until time.Time, again func(*restError) bool, attempt func() *restError) *restError {
	for failures := 0; ; failures++ {
		err := attempt()
		if err == nil || !again(err) {
			return err
		}
		pause := max(err.retryAfter, backoff(100*time.Millisecond, 5*time.Second, failures))
		if time.Now().Add(pause).After(until) || !sleep(ctx, pause) {
			return err
		}
	}
}

// backoff doubles first for each earlier failure, up to longest, and takes a
// random part off so that many clients do not return together.
func backoff(first, longest time.Duration, failures int) time.Duration {
	pause := min(first<<min(failures, 20), longest)
	return pause - rand.N(pause/2+1)
}
