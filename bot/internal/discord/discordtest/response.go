package discordtest

import (
	"net/http"
	"slices"
	"time"
)

// The types of first response.
const (
	NewMessage      = 4
	DeferredMessage = 5
	DeferredUpdate  = 6
	UpdateMessage   = 7
)

const (
	responseDeadline = 3 * time.Second
	tokenLife        = 15 * time.Minute
)

var (
	unknownInteraction = &refusal{http.StatusNotFound, 10062, "Unknown interaction"}
	unknownWebhook     = &refusal{http.StatusNotFound, 10015, "Unknown Webhook"}
	unknownMessage     = &refusal{http.StatusNotFound, 10008, "Unknown Message"}
)

func (s *Server) callback(r *http.Request, body []byte) (any, *refusal) {
	return nil, s.respond(r.PathValue("id"), r.PathValue("token"), r.Header.Get("Content-Type"), body)
}

// respond takes a first response, from the callback route or inline.
func (s *Server) respond(id, token, contentType string, body []byte) (refused *refusal) {
	var response struct {
		Type int   `json:"type"`
		Data draft `json:"data"`
	}
	if response.Data.uploads, refused = s.readForm(Callback, contentType, body, &response); refused != nil {
		return refused
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	in := s.interactions[token]
	switch {
	case in == nil || in.ID != id:
		return unknownInteraction
	case in.response != 0:
		return &refusal{http.StatusBadRequest, 40060, "Interaction has already been acknowledged."}
	case time.Since(in.created) > responseDeadline:
		return unknownInteraction
	}
	if refused = in.acknowledge(response.Type, &response.Data); refused == nil {
		in.response = response.Type
	}
	return refused
}

func (in *Interaction) acknowledge(kind int, d *draft) (refused *refusal) {
	switch {
	case kind == NewMessage:
		in.original, refused = in.create(d)
	case kind == DeferredMessage:
		if d.Flags&^flagEphemeral != 0 || (d.Content != nil && *d.Content != "") || len(d.Rows)+len(d.uploads) > 0 {
			return invalid("a deferral takes only the ephemeral flag")
		}
		in.original = in.publish(Message{Loading: true}, d.Flags)
	case kind == DeferredUpdate && in.clicked != nil:
		in.original = in.clicked
	case kind == UpdateMessage && in.clicked != nil:
		in.original = in.clicked
		_, refused = in.edit(d)
	default:
		return invalid("response type %d does not suit this interaction", kind)
	}
	return refused
}

func (in *Interaction) publish(m Message, flags int) *Message {
	m.ID, m.Ephemeral, m.reader, m.live = in.server.snowflake(time.Now()), flags&flagEphemeral != 0, in.user.ID, &m
	in.messages = append(in.messages, &m)
	return &m
}

func (in *Interaction) create(d *draft) (*Message, *refusal) {
	m, refused := d.apply(Message{}, !in.user.NoFiles)
	if refused != nil {
		return nil, refused
	}
	defer in.markAnswered()
	return in.publish(m, d.Flags), nil
}

func (in *Interaction) markAnswered() {
	select {
	case <-in.answered:
	default:
		close(in.answered)
	}
}

// webhook serves a route that follows the first response.
func (s *Server) webhook(act func(*Interaction, *draft) (*Message, *refusal)) restHandler {
	return func(r *http.Request, body []byte) (_ any, refused *refusal) {
		var d draft
		if route, hasBody := map[string]Route{http.MethodPost: FollowUp, http.MethodPatch: Edit}[r.Method]; hasBody {
			if d.uploads, refused = s.readForm(route, r.Header.Get("Content-Type"), body, &d); refused != nil {
				return nil, refused
			}
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		in := s.interactions[r.PathValue("token")]
		switch {
		case in == nil || in.response == 0 || r.PathValue("app") != AppID:
			return nil, unknownWebhook
		case time.Since(in.created) > tokenLife:
			return nil, &refusal{http.StatusUnauthorized, 50027, "Invalid Webhook Token"}
		}
		m, refused := act(in, &d)
		if m == nil {
			return nil, refused
		}
		return m.wire(), nil
	}
}

func (in *Interaction) edit(d *draft) (*Message, *refusal) {
	if in.original.Deleted {
		return nil, unknownMessage
	}
	m, refused := d.apply(*in.original, !in.user.NoFiles)
	if refused != nil {
		return nil, refused
	}
	*in.original = m
	if !slices.Contains(in.messages, in.original) {
		in.messages = append(in.messages, in.original)
	}
	in.markAnswered()
	return in.original, nil
}

func (in *Interaction) followUp(d *draft) (*Message, *refusal) {
	if in.original.Loading { // it fills the placeholder, and has no say in who sees that
		d.Flags &^= flagEphemeral
		return in.edit(d)
	}
	// Only an app that is installed by the user alone is held to this, but a bot cannot choose how it is installed.
	if in.followUps == 5 {
		return nil, &refusal{http.StatusBadRequest, 40094, "This interaction has hit the maximum number of follow up messages"}
	}
	in.followUps++
	return in.create(d)
}

func (in *Interaction) remove(*draft) (*Message, *refusal) {
	if in.original.Deleted {
		return nil, unknownMessage
	}
	in.original.Deleted = true
	return nil, nil
}
