- id: go-inverted-error
  path: config/port.go
  bug: The error check is inverted, so a valid port is refused and an invalid one is returned as 0.
  code: |
    package config

    import (
    	"fmt"
    	"strconv"
    )

    func ParsePort(text string) (uint16, error) {
    	port, err := strconv.ParseUint(text, 10, 16)
    	@@
    	return uint16(port), nil
    }
  right: |-
    if err != nil {
    	return 0, fmt.Errorf("invalid port %q: %w", text, err)
    }
  wrong: |-
    if err == nil {
    	return 0, fmt.Errorf("invalid port %q: %w", text, err)
    }

- id: go-nil-map
  path: text/count.go
  bug: The map is declared but never made, so the first write to it panics.
  code: |
    package text

    import "strings"

    func CountWords(document string) map[string]int {
    	@@
    	for _, word := range strings.Fields(document) {
    		counts[word]++
    	}
    	return counts
    }
  right: counts := make(map[string]int)
  wrong: var counts map[string]int

- id: go-double-lock
  path: metrics/counter.go
  bug: The deferred call locks the mutex again instead of unlocking it, so the first Increment never returns.
  code: |
    package metrics

    import "sync"

    type Counter struct {
    	mu    sync.Mutex
    	total int
    }

    func (c *Counter) Increment() {
    	@@
    	c.total++
    }
  right: |-
    c.mu.Lock()
    defer c.mu.Unlock()
  wrong: |-
    c.mu.Lock()
    defer c.mu.Lock()

- id: go-range-copy
  path: inbox/read.go
  bug: The loop changes a copy of each message, so none is marked as read.
  code: |
    package inbox

    type Message struct {
    	Subject string
    	Read    bool
    }

    func MarkAllRead(messages []Message) []Message {
    	@@
    	return messages
    }
  right: |-
    for i := range messages {
    	messages[i].Read = true
    }
  wrong: |-
    for _, message := range messages {
    	message.Read = true
    }

- id: go-swapped-copy
  path: buffer/clone.go
  bug: The arguments of copy are swapped, so the original is overwritten with zeros and the clone stays blank.
  code: |
    package buffer

    // Clone returns a copy of original, which it leaves unchanged.
    func Clone(original []byte) []byte {
    	clone := make([]byte, len(original))
    	@@
    	return clone
    }
  right: copy(clone, original)
  wrong: copy(original, clone)

- id: go-swallowed-error
  path: archive/move.go
  bug: A failed upload is only logged, and then the one local copy of the file is deleted.
  code: |
    package archive

    import (
    	"log"
    	"os"
    )

    // MoveToArchive deletes the local file once it is safely uploaded.
    func MoveToArchive(path string, upload func(string) error) error {
    	log.Printf("archiving %q", path)
    	@@
    	return os.Remove(path)
    }
  right: |-
    if err := upload(path); err != nil {
    	return err
    }
  wrong: |-
    if err := upload(path); err != nil {
    	log.Printf("upload failed: %v", err)
    }

- id: go-last-index
  path: undo/stack.go
  bug: The index is one past the end of the slice, so every Pop of a stack that is not empty panics.
  code: |
    package undo

    type Stack struct{ items []string }

    func (s *Stack) Pop() (string, bool) {
    	if len(s.items) == 0 {
    		return "", false
    	}
    	@@
    	s.items = s.items[:len(s.items)-1]
    	return top, true
    }
  right: top := s.items[len(s.items)-1]
  wrong: top := s.items[len(s.items)]
