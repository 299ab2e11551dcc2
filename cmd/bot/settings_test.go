package main

import (
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

const secret = "MTIzNDU2Nzg5MDEyMzQ1Njc4.GaBcDe.abcdefghijklmnopqrstuvwxyz_-0123456789"

func saved(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.yaml")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func from(variables map[string]string) func(string) string {
	return func(name string) string { return variables[name] }
}

func TestTheExampleHasEverySettingWithItsDefaultAndItsVariable(t *testing.T) {
	const example = "../../config.example.yaml"
	got, err := loadSettings(example, from(nil))
	if err != nil || got != defaultSettings() {
		t.Errorf("got %+v, %v", got, err)
	}
	content, _ := os.ReadFile(example)
	manual, _ := os.ReadFile("../../docs/operations.md")
	for _, f := range got.fields("") {
		if !regexp.MustCompile(`\n# .+\n# ` + f.variable + `\n` + f.key + `: `).Match(content) {
			t.Errorf("%s lacks a commented entry", f.key)
		}
		if !strings.Contains(string(manual), "`"+f.variable+"`") {
			t.Errorf("%s is not in the manual", f.variable)
		}
	}
}

func TestTheConfigFileIsReadAsPeopleSaveIt(t *testing.T) {
	const plain = "# 設定\ntables: small\nuser_rate: 2.5\nlisten: :8080\nlog_level: warn\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(plain, "\n", "\r\n"))
	shiftJIS, _ := japanese.ShiftJIS.NewEncoder().String(plain)
	want := defaultSettings()
	want.tables, want.userRate, want.listen, want.logLevel = "small", 2.5, ":8080", slog.LevelWarn
	for name, content := range map[string]string{
		"plain":           plain,
		"BOM and CRLF":    "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"UTF-16":          utf16,
		"Shift JIS":       shiftJIS,
		"old Mac":         strings.ReplaceAll(plain, "\n", "\r"),
		"document marks":  "---\n" + plain + "...\n",
		"quoted":          "\"tables\": 'small'\nuser_rate: \"2.5\"\nlisten: “:8080”\nlog_level: \"warn\"",
		"case and width":  "tables: SMALL # 小\nuser_rate: ２．５\nlisten: 8080\nlog_level: Warning",
		"stray indents":   "tables: small\n user_rate: 2.5\n\tlisten: :8080\nlog_level: warn",
		"empty and nulls": plain + "token:\nthreads: ~\napi_url: ''\n",
	} {
		if got, err := loadSettings(saved(t, content), from(nil)); err != nil || got != want {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
	for _, content := range []string{"", "\ufeff", "# only a comment\n", "---\n", "{}"} {
		if got, err := loadSettings(saved(t, content), from(nil)); err != nil || got != defaultSettings() {
			t.Errorf("%q: got %+v, %v", content, got, err)
		}
	}
}

func TestTheEnvironmentOverridesTheFile(t *testing.T) {
	key := strings.Repeat("01", 32)
	path := saved(t, "tables: small\nuser_rate: 3\ndata_dir: games\ncache_dir: ~/tables\npublic_key: "+key)
	got, err := loadSettings(path, from(map[string]string{"PUZZLETUTOR_USER_RATE": "0", "PUZZLETUTOR_ADMIN_LISTEN": "9090"}))
	home, _ := os.UserHomeDir()
	want := defaultSettings()
	want.tables, want.userRate, want.publicKey, want.adminListen = "small", 0, key, "127.0.0.1:9090"
	want.dataDir, want.cacheDir = filepath.Join(filepath.Dir(path), "games"), filepath.Join(home, "tables")
	if err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTheTokenIsReadHoweverItWasPasted(t *testing.T) {
	for _, form := range []string{"X", " X\r\n", "Bot X", "bot  X", `"Bot X"`, `Bot "X"`, "'X'", "\ufeffX\u200b"} {
		got, err := loadSettings(saved(t, ""), from(map[string]string{"DISCORD_TOKEN": strings.Replace(form, "X", secret, 1)}))
		if err != nil || got.token != secret {
			t.Errorf("%q: got %q, %v", form, got.token, err)
		}
	}
}

func TestAWrongLineIsNamedAndTheTokenIsNot(t *testing.T) {
	for line, want := range map[string]string{
		"tabels: small":           `line 3: unknown setting "tabels"`,
		"discord:\n  token: x":    `line 3: unknown setting "discord"`,
		"tables: huge":            "line 3: tables must be auto, small or large.",
		"tables: " + secret:       "line 3: tables must be",
		"tables: [small]":         "line 3: write one setting",
		"user_rate: -1":           "line 3: user_rate must be",
		"user_rate: NaN":          "line 3: user_rate must be",
		"backups: 1.5":            "line 3: backups must be",
		"api_url: localhost:80":   "line 3: api_url must be",
		"listen: localhost":       "line 3: listen must be",
		"public_key: " + secret:   "line 3: public_key must be",
		`data_dir: "C:\temp\new"`: "line 3: data_dir must be a folder (write a Windows path in single quotes)",
		`data_dir: "C:\Users\me"`: "line 3: write one setting",
		"threads: 2":              "line 3: threads is already set on line 2",
		"token: " + secret + " x": "line 3: token must be",
		"token:" + secret:         "line 3: write one setting",
		"token: \"" + secret:      "line 3: write one setting",
		"DISCORD_TOKEN=" + secret: "line 3: write one setting",
		secret + ": token":        "line 3: write one setting",
		"tables：small":            "line 3: write one setting",
	} {
		got := newUser(t).run("", "--config", saved(t, "# mine\nthreads: 1\n"+line+"\nlog_format: text\n"), "console")
		if got.status != exitFailed || !strings.Contains(got.err, want) || strings.Contains(got.err, secret[:20]) || strings.Count(got.err, "\n") != 1 {
			t.Errorf("%q: got %+v, want %q", line, got, want)
		}
	}
}

func TestAHugeOrDeepConfigFileIsRefused(t *testing.T) {
	for content, want := range map[string]string{
		strings.Repeat("# mine\n", 10_000):             "over 64 KB",
		"tables: " + strings.Repeat("[", 50_000):       "line 1: write one setting",
		"\ntables:\n" + strings.Repeat("- ", 25_000):   "line 2: write one setting",
		strings.Repeat("{a: ", 15_000):                 "line 1: write one setting",
		strings.Repeat("---\n", 500) + "tables: small": "write one setting",
	} {
		if got := newUser(t).run("", "--config", saved(t, content), "console"); got.status != exitFailed || !strings.Contains(got.err, want) {
			t.Errorf("%.20q: got %+v, want %q", content, got, want)
		}
	}
}

func TestATimeZoneIsReadAsPeopleWriteIt(t *testing.T) {
	newYear := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	for value, want := range map[string]string{
		"Asia/Tokyo": "09:00", "asia/tokyo": "09:00", "ＵＴＣ＋９": "09:00", "+09:00": "09:00", "utc": "00:00", "GMT-3:30": "20:30",
		"+0545": "05:45", "america/new york": "19:00", "Mars/Olympus": "", "Asia": "", "+25": "", "../../etc/hostname": "",
	} {
		got := ""
		if s, err := loadSettings(saved(t, "time_zone: "+value), from(nil)); err == nil {
			got = newYear.In(s.zone).Format("15:04")
		}
		if got != want {
			t.Errorf("%s: the year begins at %q, want %q", value, got, want)
		}
	}
}

func FuzzConfigFile(f *testing.F) {
	f.Add("tables: small\n token: 'Bot x'\n---\nuser_rate: &a 1\n? x\n")
	f.Fuzz(func(t *testing.T, content string) {
		if line, problem := new(settings).apply(content, ""); (line > 0) == problem.IsZero() {
			t.Errorf("line %d has the problem %q", line, problem)
		}
	})
}
