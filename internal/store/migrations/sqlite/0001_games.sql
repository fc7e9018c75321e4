-- +goose Up
CREATE TABLE games (
    seq      INTEGER PRIMARY KEY, -- order of creation
    id       TEXT    NOT NULL UNIQUE,
    white    TEXT    NOT NULL, -- the seat's holder; empty if it is free or the computer's
    black    TEXT    NOT NULL,
    live     INTEGER NOT NULL, -- unfinished, and between people
    listed   INTEGER NOT NULL, -- on offer in the lobby
    alarm    INTEGER,          -- milliseconds of uptime
    revision INTEGER NOT NULL,
    state    TEXT    NOT NULL, -- JSON
    moves    TEXT    NOT NULL
) STRICT;

CREATE INDEX games_by_white ON games (white) WHERE white <> '';
CREATE INDEX games_by_black ON games (black) WHERE black <> '';
CREATE INDEX live_by_white ON games (white) WHERE live;
CREATE INDEX live_by_black ON games (black) WHERE live;
CREATE INDEX lobby ON games (seq) WHERE listed;
CREATE INDEX alarms ON games (alarm) WHERE alarm IS NOT NULL;

CREATE TABLE uptime (
    total INTEGER NOT NULL, -- milliseconds
    beat  INTEGER NOT NULL  -- when that was so, in Unix milliseconds
) STRICT;
INSERT INTO uptime VALUES (0, 0);

CREATE TABLE players (
    id   TEXT    PRIMARY KEY,
    name TEXT    NOT NULL,
    bot  INTEGER NOT NULL
) STRICT;

CREATE TABLE tokens (
    hash    TEXT    PRIMARY KEY,
    id      TEXT    NOT NULL,
    owner   TEXT    NOT NULL,
    player  TEXT    NOT NULL,
    created INTEGER NOT NULL -- Unix milliseconds
) STRICT;
CREATE INDEX tokens_by_owner ON tokens (owner);
