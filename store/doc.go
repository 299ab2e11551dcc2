// Package store keeps the tutor's games, settings and records in one bbolt file.
//
// All access goes through [Store.View] and [Store.Update]. When Update returns
// nil, what it wrote is on disk. Updates that arrive while a commit is under
// way share the next one, so many players cost few syncs and a lone one waits
// for nobody.
//
// The records are plain data: positions and moves are strings that only the
// puzzles understand. Each carries a format version and a checksum, so damage
// to one is noticed and costs that record only.
//
// Everything about a user lies under one key prefix, apart from the copies of
// their [Listing] records that order a server's leaderboard.
//
// One process at a time may have the file open.
package store
