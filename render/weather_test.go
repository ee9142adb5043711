package render

import (
	"math"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
)

func TestRainFadesInAndOutAndSkipsTheFirstDay(t *testing.T) {
	const days, step = 40, clock.WorldTime(clock.Second)
	var wet clock.WorldTime
	for at := clock.WorldTime(0); at < days*clock.Day; at += step {
		rain := RainIntensity(at)
		if rain > 0 {
			wet += step
		}
		if rain > 0 && at < clock.Day || math.Abs(RainIntensity(at+step)-rain) > 0.05 {
			t.Fatalf("on day %d at %.2f h the rain goes from %v to %v", at/clock.Day, at.Hour(), rain, RainIntensity(at+step))
		}
	}
	if share := float64(wet) / float64(days*clock.Day); share < 0.03 || share > 0.15 {
		t.Errorf("it rains %.0f%% of the time", 100*share)
	}
}

func TestRainDimsTheDayAndFalls(t *testing.T) {
	s := landOf(contenttest.Biome("Meadows"))
	dry := screenshotOf(t, s.frame())
	for RainIntensity(s.Time) < 1 || darkness(s.Time) > 0 {
		s.Time += clock.Day / 48
	}
	f := s.frame()
	wet := screenshotOf(t, f)
	if before, after := brightness(dry.mean(everywhere)), brightness(wet.mean(everywhere)); after > before*5/6 {
		t.Errorf("rain takes the brightness only from %d to %d", before, after)
	}
	f.Seconds += 0.05
	if n := screenshotOf(t, f).changed(wet, everywhere); n < 1000 {
		t.Errorf("only %d pixels change in a twentieth of a second", n)
	}
}

func TestMistAndAshShowInDryWeather(t *testing.T) {
	for _, weather := range []string{"mist", "ash"} {
		picture := func(weather string) screenshot {
			s := landOf(contenttest.Biome("BlackForest"))
			s.Content = contenttest.With(t, `biome.BlackForest.weather = "`+weather+`"`, "")
			return screenshotWith(t, New(), s.frame())
		}
		if n := picture(weather).changed(picture("none"), everywhere); n < 200 {
			t.Errorf("%s shows on only %d pixels", weather, n)
		}
	}
}
