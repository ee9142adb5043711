package menus

// task is a call of the launcher that runs in the background. A nil task is not under way.
type task[T any] chan outcome[T]

type outcome[T any] struct {
	value T
	err   error
}

func startTask[T any](d Deps, call func() (T, error)) task[T] {
	t := make(task[T], 1)
	d.Background.Go(func() {
		value, err := call()
		t <- outcome[T]{value, err}
	})
	return t
}

// poll returns the outcome once, when the call has ended, and leaves the task nil.
func (t *task[T]) poll() (result outcome[T], ended bool) {
	select {
	case result = <-*t:
		*t = nil
		return result, true
	default:
		return result, false
	}
}
