package store

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
)

// A UserCollection holds records that each belong to one user. That user's export
// shows them under the collection's name, as an object by key, and erasing the user deletes them.
type UserCollection[R any] struct{ name string }

// A SharedCollection holds records of servers or of the bot itself. No export or erasure
// reaches them, so they must not name a user. Begin a key with a server's ID to scan by server.
type SharedCollection[R any] struct{ name string }

// A MemberCollection holds one record for each member of a group, such as the players of a
// challenge. A record belongs to its user as in a [UserCollection], with the group as its key.
type MemberCollection[R any] struct{ name string }

// NewUserCollection declares a collection. Its name, in snake_case, and the JSON of R
// are stored, so they last for ever. No two collections may share a name.
func NewUserCollection[R any](name string) UserCollection[R] {
	return UserCollection[R]{checkedName(name)}
}

// NewSharedCollection declares a collection, as [NewUserCollection] does.
func NewSharedCollection[R any](name string) SharedCollection[R] {
	return SharedCollection[R]{checkedName(name)}
}

// NewMemberCollection declares a collection, as [NewUserCollection] does.
func NewMemberCollection[R any](name string) MemberCollection[R] {
	return MemberCollection[R]{checkedName(name)}
}

var snakeCase = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

func checkedName(name string) string {
	taken := slices.ContainsFunc(Export{}.fields(), func(f exportField) bool { return f.name == name })
	if taken || name == damagedField || !snakeCase.MatchString(name) {
		panic(fmt.Sprintf("store: a collection cannot be called %q", name))
	}
	return name
}

// Of returns a user's records.
func (c UserCollection[R]) Of(tx *Tx, user string) Records[R] {
	return Records[R]{tx: tx, keys: place{usersBucket, collectionKey(user, collectedKind, c.name, "")}}
}

// In returns all the records.
func (c SharedCollection[R]) In(tx *Tx) Records[R] {
	return Records[R]{tx: tx, keys: place{sharedBucket, joined(c.name, "")}}
}

// In returns a group's records, by user.
func (c MemberCollection[R]) In(tx *Tx, group string) Records[R] {
	return Records[R]{tx: tx, keys: rosterPlace(c.name, group, ""), member: func(user string) membership {
		return membership{c.name, group, user}
	}}
}

// Of returns a user's records, by group.
func (c MemberCollection[R]) Of(tx *Tx, user string) Records[R] {
	return Records[R]{tx: tx, keys: membership{c.name, "", user}.record(), member: func(group string) membership {
		return membership{c.name, group, user}
	}}
}

// A membership is stored twice: the record lies with its user, and an empty one lies in its group's roster.
type membership struct{ collection, group, user string }

func (m membership) record() place {
	return place{usersBucket, collectionKey(m.user, memberKind, m.collection, m.group)}
}

func (m membership) roster() place { return rosterPlace(m.collection, m.group, m.user) }

func rosterPlace(collection, group, user string) place {
	return place{sharedBucket, joined(collection, group, user)}
}

func collectionKey(user string, k kind, collection, key string) []byte {
	return append(userKey(user, k), joined(collection, key)...)
}

// splitCollectionKey takes what follows the kind in a user's key.
func splitCollectionKey(rest []byte) (collection, key string) {
	name, after, _ := bytes.Cut(rest, separator)
	return string(name), string(after)
}
