package store

import (
	"bufio"
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// bbolt trusts its pages. On a damaged file it can fault in a goroutine of its
// own, or follow a loop until memory runs out, and neither can be recovered
// from. So a file that may hold anything is read by a child process: this same
// program, run as PROGRAM scanFlag DIRECTION PATH.
const scanFlag = "--scan-world-file"

// The hook is here and not in main, so that it is in every program that can open a world, tests included.
func init() {
	if len(os.Args) == 4 && os.Args[1] == scanFlag {
		runScanner(direction(os.Args[2]), os.Args[3])
		os.Exit(0)
	}
}

// direction is the order of keys in which a file is scanned.
type direction string

const (
	forward  direction = "forward"
	backward direction = "backward"
)

// scan is what a file holds, before any checksum is looked at.
type scan struct {
	// records has the manifest too.
	records records
	// fault is why there may be more records than these.
	fault error
	// pageFault is what bbolt's own check found. It makes the file unsafe to
	// write to, but casts no doubt on records that match their manifest.
	pageFault error
}

// scanMessage is what the child sends: a greeting, each record, and the end of each stage.
type scanMessage struct {
	Kind  scanMessageKind
	Key   recordKey
	Value []byte
	Fault string
}

type scanMessageKind int

const (
	scanStarted scanMessageKind = iota
	scanRecord
	scanRecordsEnded
	scanCheckEnded
	scanCannotOpen
)

var errBadPages = errors.New("its pages make no sense")

// scanFile reads a bbolt file that no writer has open. An error says nothing of the file's contents.
func scanFile(path string, order direction) (scan, error) {
	self, err := os.Executable()
	if err != nil {
		return scan{}, err
	}
	child := exec.Command(self, scanFlag, string(order), path)
	pipe, err := child.StdoutPipe()
	if err != nil {
		return scan{}, err
	}
	if err := child.Start(); err != nil {
		return scan{}, err
	}
	defer func() {
		_ = child.Process.Kill()
		_ = child.Wait() // its messages tell how far it got
	}()
	return receiveScan(gob.NewDecoder(pipe))
}

func receiveScan(in *gob.Decoder) (scan, error) {
	if err := in.Decode(new(scanMessage)); err != nil {
		return scan{}, fmt.Errorf("the process that reads it did not start: %w", err)
	}
	found := scan{records{}, errBadPages, errBadPages} // as they stay if the child dies
	for message := (scanMessage{}); in.Decode(&message) == nil; message = (scanMessage{}) {
		var fault error
		if message.Fault != "" {
			fault = errors.New(message.Fault)
		}
		switch message.Kind {
		case scanRecord:
			found.records[message.Key] = message.Value
		case scanRecordsEnded:
			found.fault = fault
		case scanCheckEnded:
			found.pageFault = fault
			return found, nil
		default:
			return scan{}, fault
		}
	}
	return found, nil
}

// runScanner is the child's side.
func runScanner(order direction, path string) {
	// A signal to the terminal's whole group must not pass for damage.
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go exitIfMemoryRunsAway()
	buffer := bufio.NewWriter(os.Stdout)
	out := gob.NewEncoder(buffer)
	// A write fails only if the parent has gone.
	report := func(kind scanMessageKind, fault error) {
		message := scanMessage{Kind: kind}
		if fault != nil {
			message.Fault = fault.Error()
		}
		_ = out.Encode(message)
		_ = buffer.Flush()
	}
	report(scanStarted, nil)
	db, err := openForReading(path)
	if errors.Is(err, bolterrors.ErrTimeout) || errors.Is(err, fs.ErrPermission) || errors.Is(err, fs.ErrNotExist) {
		report(scanCannotOpen, err)
		return
	}
	var tx *bolt.Tx
	if err == nil {
		tx, err = db.Begin(false)
	}
	if err != nil {
		report(scanRecordsEnded, errors.New("it is cut short, or is not a world file"))
		return
	}
	report(scanRecordsEnded, catchPageFaults(func() error {
		return walkRecords(tx, order, func(key recordKey, value []byte) {
			_ = out.Encode(scanMessage{Kind: scanRecord, Key: key, Value: value})
		})
	}))
	report(scanCheckEnded, <-tx.Check())
}

func exitIfMemoryRunsAway() {
	const limit = 256 << 20 // the file is mapped, and no part of the heap
	var memory runtime.MemStats
	for range time.Tick(20 * time.Millisecond) {
		if runtime.ReadMemStats(&memory); memory.HeapAlloc+memory.StackInuse > limit {
			os.Exit(1)
		}
	}
}

func walkRecords(tx *bolt.Tx, order direction, visit func(recordKey, []byte)) error {
	file, err := os.Stat(tx.DB().Path())
	if err != nil || file.Size() < tx.Size() || file.Size()%int64(tx.DB().Info().PageSize) != 0 {
		return errors.New("it is cut short")
	}
	bucket := tx.Bucket(recordBucket)
	if bucket == nil {
		return errors.New("it is not a world file")
	}
	cursor := bucket.Cursor()
	first, next, sign := cursor.First, cursor.Next, 1
	if order == backward {
		first, next, sign = cursor.Last, cursor.Prev, -1
	}
	var previous []byte
	for key, value := first(); key != nil; key, value = next() {
		if len(key) != len(recordKey{}) || int64(len(value)) > file.Size() || previous != nil && bytes.Compare(key, previous) != sign {
			return errors.New("its records are out of order")
		}
		visit(recordKey(key), bytes.Clone(value)) // a fault in the copy leaves no message half sent
		previous = key
	}
	return nil
}

// catchPageFaults turns the panic or memory fault with which bbolt meets a bad page into errBadPages.
func catchPageFaults(job func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = errBadPages
		}
	}()
	return job()
}

// openForReading touches only the two pages that have checksums. It fails with ErrTimeout if a writer has the file.
func openForReading(path string) (*bolt.DB, error) {
	return bolt.Open(path, 0, &bolt.Options{ReadOnly: true, Timeout: time.Nanosecond}) // zero would wait for ever
}

func hasWriter(path string) bool {
	db, err := openForReading(path)
	if err == nil {
		db.Close()
	}
	return errors.Is(err, bolterrors.ErrTimeout)
}
