// Package store owns the SQLite database: games, snapshots, submissions, the
// inbox, the outbox and the GM's log. It holds a game's state as opaque bytes.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// ErrNotFound says that a row asked for does not exist.
var ErrNotFound = errors.New("not found")

// DB is an open database. Several processes may have it open at once.
type DB struct {
	sql *sql.DB
	// SQLite's own wait for the lock sleeps and retries, which lets a busy
	// goroutine starve the others.
	writing sync.Mutex
	shapes  atomic.Pointer[[]shape] // once they have been read, for the schema is settled on opening
}

// Close closes the database.
func (db *DB) Close() error { return db.sql.Close() }

// Settle moves what has been committed from the log into the main file. Close would
// do so, but this can go on beside other work. If it fails, nothing is lost.
func (db *DB) Settle() { _, _ = db.sql.Exec("PRAGMA wal_checkpoint(PASSIVE)") }

// Tx is a transaction. Never render or send mail inside one that writes.
// Goroutines may share one that reads.
type Tx struct {
	sql      *sql.Tx
	busy     sync.Mutex
	prepared map[string]*sql.Stmt
	db       *DB
}

// Read runs a function on one consistent state of the database.
func (db *DB) Read(work func(*Tx) error) error { return db.transact(true, work) }

// Write runs a function and keeps all its changes, or none if it fails.
func (db *DB) Write(work func(*Tx) error) error {
	db.writing.Lock()
	defer db.writing.Unlock()
	return db.transact(false, work)
}

func (db *DB) transact(readOnly bool, work func(*Tx) error) error {
	tx, err := db.sql.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: readOnly})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := work(&Tx{sql: tx, prepared: map[string]*sql.Stmt{}, db: db}); err != nil {
		return err
	}
	return tx.Commit()
}

// Try runs part of a transaction. If the part fails or panics its changes are
// undone, and the transaction can go on.
func (tx *Tx) Try(work func() error) (err error) {
	if err := tx.exec("SAVEPOINT try"); err != nil {
		return err
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
		if err == nil {
			err = tx.exec("RELEASE try")
		} else if tx.exec("ROLLBACK TO try; RELEASE try") != nil {
			// On a full disk SQLite ends the transaction itself, and would then
			// commit each later statement alone.
			_ = tx.sql.Rollback()
			clear(tx.prepared)
		}
	}()
	return work()
}

// Unavailable reports whether an error is the database's own (a full disk, a
// lock held too long), so that the same work may succeed later.
func Unavailable(err error) bool {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		switch e.Code() & 0xff {
		case codes.SQLITE_BUSY, codes.SQLITE_LOCKED, codes.SQLITE_NOMEM, codes.SQLITE_READONLY,
			codes.SQLITE_IOERR, codes.SQLITE_FULL, codes.SQLITE_CANTOPEN:
			return true
		}
	}
	return errors.Is(err, sql.ErrTxDone)
}

// Watch returns a function that reports whether anyone, in any process, has
// written since it was last called. It is good until the context ends.
func (db *DB) Watch(ctx context.Context) (changed func() bool, err error) {
	conn, err := db.sql.Conn(ctx)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	var version int64
	return func() bool {
		before := version
		err := conn.QueryRowContext(context.Background(), "PRAGMA data_version").Scan(&version)
		return err != nil || version != before
	}, nil
}

// run prepares a query only once, since many are run for each empire and reading
// one takes longer than running it.
func (tx *Tx) run(query string, use func(*sql.Stmt) error) (err error) {
	tx.busy.Lock()
	defer tx.busy.Unlock()
	if tx.prepared[query] == nil {
		if tx.prepared[query], err = tx.sql.Prepare(query); err != nil {
			return err
		}
	}
	return use(tx.prepared[query])
}

func (tx *Tx) exec(query string, args ...any) error {
	return tx.run(query, func(s *sql.Stmt) error {
		_, err := s.Exec(args...)
		return err
	})
}

// all reads every row of a query; fields lists where a row's columns go.
func all[T any](tx *Tx, fields func(*T) []any, query string, args ...any) (items []T, err error) {
	err = tx.run(query, func(s *sql.Stmt) error {
		rows, err := s.Query(args...)
		if err != nil {
			return err
		}
		defer func() { _ = rows.Close() }()
		for rows.Next() {
			var item T
			if err := rows.Scan(fields(&item)...); err != nil {
				return err
			}
			items = append(items, item)
		}
		return rows.Err()
	})
	return items, err
}

// one reads the first row of a query, or returns ErrNotFound.
func one[T any](tx *Tx, fields func(*T) []any, query string, args ...any) (item T, err error) {
	err = tx.run(query, func(s *sql.Stmt) error { return s.QueryRow(args...).Scan(fields(&item)...) })
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	return item, err
}

// column is the fields of a query with one column.
func column[T any](item *T) []any { return []any{item} }

// millis is how a time is stored; the zero time is 0.
func millis(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

// instant scans what millis stored.
type instant struct{ *time.Time }

func (i instant) Scan(value any) error {
	if ms, _ := value.(int64); ms != 0 {
		*i.Time = time.UnixMilli(ms).UTC()
	}
	return nil
}
