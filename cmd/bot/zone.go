package main

import (
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no zone files

	"golang.org/x/text/unicode/norm"
)

var (
	utcOffset = regexp.MustCompile(`^(?:utc|gmt)? ?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?$`)
	wordStart = regexp.MustCompile(`(^|[/_-])[a-z]`)
)

// readZone takes an offset from UTC, or a name of the tz database in any case, with spaces for underscores.
func readZone(value string) (*time.Location, bool) {
	if parts := utcOffset.FindStringSubmatch(fold(value)); parts != nil {
		hours, _ := strconv.Atoi(parts[1] + parts[2])
		minutes, _ := strconv.Atoi(parts[1] + "0" + parts[3])
		return time.FixedZone(strings.ToUpper(fold(value)), (hours*60+minutes)*60), true
	}
	name := strings.ReplaceAll(norm.NFKC.String(value), " ", "_")
	for _, spelling := range []string{name, wordStart.ReplaceAllStringFunc(fold(name), strings.ToUpper), strings.ToUpper(name)} {
		if zone, err := time.LoadLocation(spelling); err == nil {
			return zone, true
		}
	}
	return nil, false
}
