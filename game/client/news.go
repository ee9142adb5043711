package client

import (
	"slices"

	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
)

// maxNews bounds each list of a client whose news nobody takes.
const maxNews = 4096

// News is what has happened, where the view is what is.
type News struct {
	Notices []view.Notice
	Cues    []cue.Cue
	// Trace is the newest answer to intent.AskTrace, or nil.
	Trace *townportal.Trace
}

// TakeNews returns what has come since the last call, oldest first.
func (c *Client) TakeNews() News {
	news := c.news
	c.news = News{}
	return news
}

func (n *News) addNotice(notice view.Notice) { n.Notices = appendRecent(n.Notices, notice) }

func appendRecent[T any](list []T, item T) []T {
	if len(list) == maxNews {
		list = slices.Delete(list, 0, maxNews/2)
	}
	return append(list, item)
}
