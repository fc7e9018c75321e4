package analysis

import (
	"container/list"
	"context"
	"sync"
)

// A turnstile lets a fixed number of jobs in at a time. Clients with jobs
// waiting take turns, so one with a hundred holds up another by one job only.
type turnstile struct {
	mu      sync.Mutex
	free    int
	round   list.List         // of *queue, the next to be served in front
	waiting map[string]*queue // by client
}

// A queue holds one client's waiting jobs, oldest first.
type queue struct {
	client string
	jobs   list.List     // of chan struct{}, closed to let the job in
	place  *list.Element // in the round
}

func newTurnstile(places int) *turnstile {
	return &turnstile{free: places, waiting: map[string]*queue{}}
}

// enter waits for a place. If it returns nil, the caller must leave.
func (t *turnstile) enter(ctx context.Context, client string) error {
	admitted := make(chan struct{})
	t.mu.Lock()
	q := t.waiting[client]
	if q == nil {
		q = &queue{client: client}
		q.place = t.round.PushBack(q)
		t.waiting[client] = q
	}
	job := q.jobs.PushBack(admitted)
	t.admit()
	t.mu.Unlock()

	select {
	case <-admitted:
		return nil
	case <-ctx.Done():
	}

	t.mu.Lock()
	defer t.mu.Unlock()
	select {
	case <-admitted: // at the same moment: pass the place on
		t.free++
		t.admit()
	default:
		t.remove(q, job)
	}
	return ctx.Err()
}

func (t *turnstile) leave() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.free++
	t.admit()
}

// crowded reports whether any job is waiting.
func (t *turnstile) crowded() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.round.Len() > 0
}

// admit gives a free place to the client whose turn it is.
func (t *turnstile) admit() {
	if t.free == 0 || t.round.Len() == 0 {
		return
	}
	t.free--
	q := t.round.Front().Value.(*queue)
	t.round.MoveToBack(q.place)
	job := q.jobs.Front()
	t.remove(q, job)
	close(job.Value.(chan struct{}))
}

func (t *turnstile) remove(q *queue, job *list.Element) {
	q.jobs.Remove(job)
	if q.jobs.Len() == 0 {
		t.round.Remove(q.place)
		delete(t.waiting, q.client)
	}
}
