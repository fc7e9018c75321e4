openapi: 3.0.3
info:
  title: kingme
  version: "1"
  description: >-
    Checkers and draughts. Squares are numbers, from 1 on the top row with White below.
    Any request may be answered with an Error, and has then changed nothing, except that
    after a 503 a write may have been made.
servers:
  - url: /api/v1
security:
  - token: []
  - cookie: []
  - {}

paths:
  /games:
    get:
      operationId: listGames
      summary: Your games, newest first
      parameters:
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 100, default: 20}}
        - {name: before, in: query, allowEmptyValue: true, description: The `next` of the previous page., schema: {type: string}}
      responses:
        "200":
          description: A page of games. The last has no `next`.
          content:
            application/json:
              schema:
                type: object
                required: [games]
                properties:
                  games: {type: array, items: {$ref: "#/components/schemas/Summary"}}
                  next: {type: string}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: createGame
      summary: Start a game
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Settings"}
      responses:
        "201": {$ref: "#/components/responses/Game"}
        default: {$ref: "#/components/responses/Error"}
  /games/pdn:
    get:
      operationId: exportGames
      summary: All your games as one file
      responses:
        "200": {$ref: "#/components/responses/PDN"}
        default: {$ref: "#/components/responses/Error"}
  /games/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: showGame
      summary: A game, for anyone who knows its id
      responses:
        "200": {$ref: "#/components/responses/Game"}
        default: {$ref: "#/components/responses/Error"}
  /games/{id}/pdn:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: exportGame
      summary: A game as PDN
      responses:
        "200": {$ref: "#/components/responses/PDN"}
        default: {$ref: "#/components/responses/Error"}
  /games/{id}/record:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: showGameRecord
      summary: A game as the record of its PDN
      responses:
        "200":
          description: The record, and who played.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Record"
                  - {type: object, required: [game], properties: {game: {$ref: "#/components/schemas/Summary"}}}
        default: {$ref: "#/components/responses/Error"}
  /games/{id}/events:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: watchGame
      summary: A WebSocket to one game
      responses:
        "101": {$ref: "#/components/responses/Socket"}
        default: {$ref: "#/components/responses/Error"}
  /events:
    get:
      operationId: followPlayer
      summary: A WebSocket to all your unfinished games with people, those to come as well
      responses:
        "101": {$ref: "#/components/responses/Socket"}
        default: {$ref: "#/components/responses/Error"}
  /games/{id}/moves:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: move
      summary: Play a move
      description: Sending it again does no harm. 403 is not your seat or turn, 409 a stale ply or a finished game, 422 an illegal move.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [move, ply]
              properties:
                move: {type: string, example: 22-18}
                ply: {$ref: "#/components/schemas/PlyCount"}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        default: {$ref: "#/components/responses/Error"}
  /games/{id}/join:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: join
      summary: Take the free seat
      responses:
        "200": {$ref: "#/components/responses/Game"}
        default: {$ref: "#/components/responses/Error"}
  /games/{id}/invitation:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: showInvitation
      summary: The game's address for other devices
      responses:
        "200":
          description: The link.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Link"}
        default: {$ref: "#/components/responses/Error"}
  /games/{id}/undo:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: undo
      summary: Take back your move; with a friend, ask for that or grant it
      requestBody: {$ref: "#/components/requestBodies/Ply"}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        default: {$ref: "#/components/responses/Error"}
  /games/{id}/draw:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: draw
      summary: Offer or accept a draw
      requestBody: {$ref: "#/components/requestBodies/Ply"}
      responses:
        "200":
          description: The game.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Game"
                  - {type: object, required: [drawAccepted], properties: {drawAccepted: {type: boolean}}}
        default: {$ref: "#/components/responses/Error"}
  /games/{id}/decline:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: decline
      summary: Decline your opponent's offer, or withdraw your own
      responses:
        "200": {$ref: "#/components/responses/Game"}
        default: {$ref: "#/components/responses/Error"}
  /games/{id}/resign:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: resign
      summary: Give up
      responses:
        "200": {$ref: "#/components/responses/Game"}
        default: {$ref: "#/components/responses/Error"}
  /games/{id}/abort:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: abort
      summary: Call off a game with a friend, before both have moved
      responses:
        "200": {$ref: "#/components/responses/Game"}
        default: {$ref: "#/components/responses/Error"}
  /games/{id}/claim:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: claim
      summary: Win against an opponent who has left, once claimIn has run out
      responses:
        "200": {$ref: "#/components/responses/Game"}
        default: {$ref: "#/components/responses/Error"}
  /games/{id}/rematch:
    parameters: [{$ref: "#/components/parameters/id"}]
    post:
      operationId: rematch
      summary: Play again with colours swapped
      description: 201 is the new game. 200 is the old one with your offer, until your friend has asked too.
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "201": {$ref: "#/components/responses/Game"}
        default: {$ref: "#/components/responses/Error"}
  /lobby:
    get:
      operationId: listLobby
      summary: The 100 newest open challenges
      responses:
        "200":
          description: The challenges, newest first.
          content:
            application/json:
              schema:
                type: object
                required: [challenges]
                properties:
                  challenges: {type: array, items: {$ref: "#/components/schemas/Challenge"}}
        default: {$ref: "#/components/responses/Error"}

  /me:
    get:
      operationId: showProfile
      summary: Your nickname
      responses:
        "200": {$ref: "#/components/responses/Profile"}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: rename
      summary: Choose the nickname for your games from now on
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {name: {type: string, description: Up to 24 characters; empty for none.}}}
      responses:
        "200": {$ref: "#/components/responses/Profile"}
        default: {$ref: "#/components/responses/Error"}
  /tokens:
    get:
      operationId: listTokens
      summary: The tokens that you have issued
      responses:
        "200": {$ref: "#/components/responses/Tokens"}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: issueToken
      summary: Issue a token for a new bot, or for another device of yours
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [kind]
              properties:
                kind: {type: string, enum: [bot, device]}
                name: {type: string, description: The bot's.}
      responses:
        "201":
          description: The token, whose secret is not shown again. A device's comes with its private link.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Token"
                  - {type: object, required: [token], properties: {token: {type: string}, link: {$ref: "#/components/schemas/Link"}}}
        default: {$ref: "#/components/responses/Error"}
  /tokens/{id}:
    parameters: [{$ref: "#/components/parameters/id"}]
    delete:
      operationId: revokeToken
      summary: Revoke a token
      responses:
        "200": {$ref: "#/components/responses/Tokens"}
        default: {$ref: "#/components/responses/Error"}
  /session:
    post:
      operationId: adoptIdentity
      summary: Set the cookie to an issued token
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [token], properties: {token: {type: string}}}
      responses:
        "200": {$ref: "#/components/responses/Profile"}
        default: {$ref: "#/components/responses/Error"}

  /variants:
    get:
      operationId: listVariants
      summary: The rules, board and pieces of each variant
      responses:
        "200":
          description: The variants.
          content:
            application/json:
              schema:
                type: object
                required: [variants]
                properties:
                  variants: {type: array, items: {$ref: "#/components/schemas/Rules"}}
        default: {$ref: "#/components/responses/Error"}
  /positions:
    get:
      operationId: showPosition
      summary: A position and its legal moves
      parameters: [{$ref: "#/components/parameters/variant"}, {$ref: "#/components/parameters/fen"}]
      responses:
        "200":
          description: The position.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Position"}
        default: {$ref: "#/components/responses/Error"}
  /positions/moves:
    post:
      operationId: tryMove
      summary: The position after a move
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [variant, move]
              properties:
                variant: {$ref: "#/components/schemas/Variant"}
                fen: {type: string}
                move: {type: string}
      responses:
        "200":
          description: The position, and the move that led to it.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Position"
                  - {type: object, required: [played], properties: {played: {$ref: "#/components/schemas/Ply"}}}
        default: {$ref: "#/components/responses/Error"}
  /positions/diagram:
    get:
      operationId: drawDiagram
      summary: A position as a picture
      parameters:
        - $ref: "#/components/parameters/variant"
        - $ref: "#/components/parameters/fen"
        - {name: bottom, in: query, schema: {$ref: "#/components/schemas/Side"}}
      responses:
        "200":
          description: The diagram.
          content:
            image/svg+xml: {}
        default: {$ref: "#/components/responses/Error"}
  /setups:
    get:
      operationId: judgeSetup
      summary: Whether a placement of pieces can be played
      parameters: [{$ref: "#/components/parameters/variant"}, {$ref: "#/components/parameters/fen"}]
      responses:
        "200":
          description: The placement, with its status or else its problem.
          content:
            application/json:
              schema:
                type: object
                required: [turn, pieces]
                properties:
                  turn: {$ref: "#/components/schemas/Side"}
                  pieces: {$ref: "#/components/schemas/Pieces"}
                  problem: {type: object, properties: {square: {type: string}, cause: {type: string}}}
                  status: {$ref: "#/components/schemas/Status"}
                  reason: {$ref: "#/components/schemas/Reason"}
        default: {$ref: "#/components/responses/Error"}

  /pdn/list:
    post:
      operationId: listFile
      summary: The games of a PDN file
      parameters: [{$ref: "#/components/parameters/encoding"}, {$ref: "#/components/parameters/assumedVariant"}]
      requestBody: {$ref: "#/components/requestBodies/PDN"}
      responses:
        "200":
          description: An entry for each game.
          content:
            application/json:
              schema:
                type: object
                required: [games, truncated]
                properties:
                  games: {type: array, items: {$ref: "#/components/schemas/Entry"}}
                  truncated: {type: boolean}
        default: {$ref: "#/components/responses/Error"}
  /pdn/game:
    post:
      operationId: showRecord
      summary: One game of a file, with its notes
      parameters: [{$ref: "#/components/parameters/encoding"}, {$ref: "#/components/parameters/assumedVariant"}]
      requestBody: {$ref: "#/components/requestBodies/PDN"}
      responses:
        "200":
          description: The record.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Record"}
        default: {$ref: "#/components/responses/Error"}
  /pdn/edit:
    post:
      operationId: editRecord
      summary: A game after one edit
      parameters:
        - {name: at, in: query, description: "12 is after 12 plies; 12.0.3 is three plies into the first variation there.", schema: {type: string}}
        - {name: do, in: query, required: true, schema: {type: string, enum: [move, comment, delete, promote]}}
        - {name: text, in: query, allowEmptyValue: true, description: The move or the comment., schema: {type: string}}
      requestBody: {$ref: "#/components/requestBodies/PDN"}
      responses:
        "200":
          description: The record, and the place to show next.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Record"
                  - {type: object, required: [at], properties: {at: {type: string}}}
        default: {$ref: "#/components/responses/Error"}
  /pdn/annotate:
    post:
      operationId: annotateRecord
      summary: A game with its review written in
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pdn]
              properties:
                pdn: {type: string}
                accuracy: {type: object, properties: {white: {type: integer}, black: {type: integer}}}
                remarks:
                  type: array
                  description: One for each faulty move, in their order.
                  items:
                    type: object
                    required: [ply, judgement, fault, better]
                    properties:
                      ply: {type: integer, description: "In the main line, from 1."}
                      judgement: {type: string, enum: [inaccuracy, mistake, blunder]}
                      fault: {type: string, description: The sentence on the move.}
                      refutation: {type: string, description: "The moves after it, between spaces."}
                      better: {type: string, description: "The line to play in its place, between spaces."}
                      reason: {type: string, description: The sentence on the better move.}
      responses:
        "200":
          description: The annotated game.
          content:
            application/json:
              schema: {type: object, required: [pdn], properties: {pdn: {type: string}}}
        default: {$ref: "#/components/responses/Error"}

  /games/{id}/hint:
    parameters: [{$ref: "#/components/parameters/id"}]
    get:
      operationId: hint
      summary: Advice on your move against the computer
      responses:
        "200":
          description: The advice, and the position that it is for.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Advice"
                  - {type: object, required: [fen], properties: {fen: {type: string}}}
        default: {$ref: "#/components/responses/Error"}
  /analysis/lines:
    post:
      operationId: analyse
      summary: The best lines, ever deeper
      requestBody: {$ref: "#/components/requestBodies/Line"}
      responses:
        "200":
          description: A line of JSON for each depth.
          content:
            application/x-ndjson:
              schema: {$ref: "#/components/schemas/Outlook"}
        default: {$ref: "#/components/responses/Error"}
  /analysis/review:
    post:
      operationId: review
      summary: Judge every move of a game
      requestBody: {$ref: "#/components/requestBodies/Line"}
      responses:
        "200":
          description: A line of JSON with each move's verdict, and last the summary.
          content:
            application/x-ndjson:
              schema:
                type: object
                properties:
                  verdict: {$ref: "#/components/schemas/Verdict"}
                  summary:
                    type: object
                    required: [accuracy, turningPoints]
                    properties:
                      accuracy: {type: object, properties: {white: {type: integer}, black: {type: integer}}}
                      turningPoints: {type: array, description: "Indexes of moves, from 0.", items: {type: integer}}
                      decisive: {type: integer}
        default: {$ref: "#/components/responses/Error"}
  /analysis/verdict:
    post:
      operationId: judgeLastMove
      summary: Judge the last of some moves
      requestBody: {$ref: "#/components/requestBodies/Line"}
      responses:
        "200":
          description: The verdict.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Verdict"}
        default: {$ref: "#/components/responses/Error"}

  /guide/tries:
    post:
      operationId: judgeTry
      summary: Judge the moves made in an example of the guide
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [example]
              properties:
                example: {type: string, example: strategy/sacrifice/american}
                moves: {type: string, description: "The reader's moves alone, between spaces."}
      responses:
        "200":
          description: The judgement.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Try"
                  - type: object
                    required: [text, punished, start]
                    properties:
                      text: {type: string}
                      punished: {type: boolean}
                      start: {$ref: "#/components/schemas/Pieces"}
        default: {$ref: "#/components/responses/Error"}
  /puzzles:
    get:
      operationId: listPuzzles
      summary: A variant's puzzles
      parameters: [{$ref: "#/components/parameters/variant"}]
      responses:
        "200":
          description: What a puzzle is chosen by.
          content:
            application/json:
              schema:
                type: object
                required: [variant, daily, themes, puzzles]
                properties:
                  variant: {$ref: "#/components/schemas/Variant"}
                  daily: {type: string, description: The id of today's puzzle.}
                  themes: {$ref: "#/components/schemas/Strings"}
                  puzzles:
                    type: array
                    items:
                      type: object
                      required: [id, rating, themes]
                      properties:
                        id: {type: string}
                        rating: {type: integer}
                        themes: {$ref: "#/components/schemas/Strings"}
        default: {$ref: "#/components/responses/Error"}
  /puzzles/tries:
    post:
      operationId: judgePuzzle
      summary: Judge a move in a puzzle
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: Give either puzzle, or the fen and best line of a position of your own.
              required: [variant]
              properties:
                variant: {$ref: "#/components/schemas/Variant"}
                puzzle: {type: string}
                fen: {type: string}
                line: {type: string}
                moves: {$ref: "#/components/schemas/MovesSoFar"}
      responses:
        "200": {$ref: "#/components/responses/Attempt"}
        default: {$ref: "#/components/responses/Error"}
  /endgames:
    get:
      operationId: listEndings
      summary: A variant's endings to practise
      parameters: [{$ref: "#/components/parameters/variant"}]
      responses:
        "200":
          description: The endings.
          content:
            application/json:
              schema:
                type: object
                required: [variant, board, endings]
                properties:
                  variant: {$ref: "#/components/schemas/Variant"}
                  board: {$ref: "#/components/schemas/Board"}
                  endings:
                    type: array
                    items:
                      type: object
                      required: [name, goal, start, ready]
                      properties:
                        name: {type: string}
                        goal: {type: string, enum: [win, hold]}
                        start: {$ref: "#/components/schemas/Diagram"}
                        ready: {type: boolean}
                        command: {type: string, description: Builds the larger tables that it needs.}
        default: {$ref: "#/components/responses/Error"}
  /endgames/tries:
    post:
      operationId: judgeEnding
      summary: Judge a move in an ending
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [variant, ending]
              properties:
                variant: {$ref: "#/components/schemas/Variant"}
                ending: {type: string}
                moves: {$ref: "#/components/schemas/MovesSoFar"}
      responses:
        "200": {$ref: "#/components/responses/Attempt"}
        default: {$ref: "#/components/responses/Error"}

  /openapi.yaml:
    get:
      operationId: describeAPI
      summary: This description
      responses:
        "200":
          description: OpenAPI 3.0.
          content:
            application/yaml: {}
        default: {$ref: "#/components/responses/Error"}

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: An issued token, or a random secret of your own of 16 characters or more.
    cookie: {type: apiKey, in: cookie, name: kingme_guest}

  parameters:
    id: {name: id, in: path, required: true, schema: {type: string}}
    variant: {name: variant, in: query, required: true, schema: {$ref: "#/components/schemas/Variant"}}
    fen: {name: fen, in: query, description: "The default is the start, with White to move.", schema: {type: string}}
    encoding: {name: encoding, in: query, description: "Such as cp1251, where the file is not UTF-8.", schema: {type: string}}
    assumedVariant: {name: variant, in: query, description: For games that name none., schema: {$ref: "#/components/schemas/Variant"}}

  requestBodies:
    Ply:
      required: true
      content:
        application/json:
          schema: {type: object, required: [ply], properties: {ply: {$ref: "#/components/schemas/PlyCount"}}}
    Line:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [variant]
            properties:
              variant: {$ref: "#/components/schemas/Variant"}
              fen: {type: string, description: The default is the official start.}
              moves: {type: string, description: Between spaces.}
    PDN:
      content:
        "*/*": {}

  responses:
    Error:
      description: A refusal.
      content:
        application/json:
          schema: {type: object, required: [error], properties: {error: {$ref: "#/components/schemas/Error"}}}
    Game:
      description: The game.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Game"}
    PDN:
      description: PDN 3.0 in UTF-8.
      content:
        text/plain: {}
    Socket:
      description: A WebSocket. The server sends the schema Event, and reads the schema Command.
    Profile:
      description: What others see of you.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Profile"}
    Tokens:
      description: Your tokens, oldest first.
      content:
        application/json:
          schema: {type: object, required: [tokens], properties: {tokens: {type: array, items: {$ref: "#/components/schemas/Token"}}}}
    Attempt:
      description: Where the moves leave the attempt.
      content:
        application/json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Try"
              - type: object
                required: [remark, start, tally]
                properties:
                  remark: {type: string}
                  start: {$ref: "#/components/schemas/Diagram"}
                  tally: {type: object, properties: {given: {type: integer}, taken: {type: integer}, crowned: {type: boolean}}}
                  toGo: {type: integer}
                  countdown: {$ref: "#/components/schemas/Countdown"}

  schemas:
    Variant: {type: string, enum: [american, russian, international]}
    Side: {type: string, enum: [white, black]}
    Sides: {type: array, items: {$ref: "#/components/schemas/Side"}}
    Strings: {type: array, items: {type: string}}
    Squares: {type: array, items: {type: integer}}
    Opponent: {type: string, enum: [computer, local, friend]}
    Status: {type: string, enum: [playing, white_won, black_won, draw, aborted]}
    Reason:
      type: string
      description: Why the game ended; empty until then.
      enum: ["", all_captured, blocked, resignation, time, abandonment, aborted, agreement, repetition,
             king_moves_only, three_against_king, two_against_king, long_diagonal, same_material]
    PlyCount: {type: integer, minimum: 0, description: "The number of moves played so far, by both sides."}
    MovesSoFar: {type: string, description: "Both sides' moves between spaces, ending with the one to judge; empty to begin."}
    Error:
      type: object
      required: [code, message]
      properties:
        code: {type: string, example: illegal_move}
        message: {type: string}
        rule: {type: string, description: The rule that a move breaks.}
        pieces: {$ref: "#/components/schemas/Squares"}
        candidates: {$ref: "#/components/schemas/Strings"}

    Settings:
      type: object
      required: [variant, opponent]
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        opponent: {$ref: "#/components/schemas/Opponent"}
        level: {type: integer, minimum: 1, maximum: 10, default: 3}
        color: {type: string, enum: [white, black, random], default: white}
        first: {type: string, enum: [white, black], default: white}
        fen: {type: string}
        clock:
          type: object
          nullable: true
          description: Seconds with an optional increment, or else days for each move.
          properties:
            seconds: {type: integer, minimum: 1, maximum: 10800}
            increment: {type: integer, minimum: 0, maximum: 180}
            days: {type: integer, minimum: 1, maximum: 14}
        ballot: {type: boolean, description: Start an American game from three random moves.}
        lobby: {type: boolean, description: Offer the friend's seat to anyone.}

    Pieces:
      type: array
      items:
        type: object
        required: [square, side, king]
        properties: {square: {type: integer}, side: {$ref: "#/components/schemas/Side"}, king: {type: boolean}}
    Board:
      type: object
      required: [size, capturedLeaveAtOnce, squares]
      properties:
        size: {type: integer}
        capturedLeaveAtOnce: {type: boolean}
        squares:
          type: array
          items:
            type: object
            required: [number, name, row, col]
            properties: {number: {type: integer}, name: {type: string}, row: {type: integer}, col: {type: integer}}
    Diagram:
      type: object
      required: [fen, turn, pieces]
      properties:
        fen: {type: string}
        turn: {$ref: "#/components/schemas/Side"}
        pieces: {$ref: "#/components/schemas/Pieces"}
    Route:
      type: object
      required: [move, hops]
      properties:
        move: {type: string}
        hops:
          type: array
          items:
            type: object
            required: [to]
            properties: {to: {type: integer}, over: {type: integer}, crowned: {type: boolean}}
    Ply:
      allOf:
        - $ref: "#/components/schemas/Route"
        - type: object
          required: [side, from, fen]
          properties:
            side: {$ref: "#/components/schemas/Side"}
            from: {type: integer}
            fen: {type: string, description: After the move.}
    Plies: {type: array, items: {$ref: "#/components/schemas/Ply"}}
    Turn:
      type: object
      required: [fen, turn, status, reason, legal, immobile]
      properties:
        fen: {type: string}
        turn: {$ref: "#/components/schemas/Side"}
        status: {$ref: "#/components/schemas/Status"}
        reason: {$ref: "#/components/schemas/Reason"}
        legal:
          type: array
          description: Empty once the game is over.
          items:
            type: object
            required: [move, from, to, captured, routes]
            properties:
              move: {type: string, description: The text to send.}
              from: {type: integer}
              to: {type: integer}
              captured: {$ref: "#/components/schemas/Squares"}
              routes: {type: array, items: {$ref: "#/components/schemas/Route"}}
        immobile:
          type: object
          description: By square, the rule that holds back each piece without a move.
          additionalProperties: {type: string}
    Position:
      allOf:
        - $ref: "#/components/schemas/Turn"
        - type: object
          required: [variant, pieces, board]
          properties:
            variant: {$ref: "#/components/schemas/Variant"}
            pieces: {$ref: "#/components/schemas/Pieces"}
            board: {$ref: "#/components/schemas/Board"}
    Countdown:
      type: object
      description: The draw count nearest its limit, in plies.
      required: [reason, left, limit]
      properties: {reason: {$ref: "#/components/schemas/Reason"}, left: {type: integer}, limit: {type: integer}}
    Rules:
      type: object
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        name: {type: string}
        size: {type: integer}
        men: {type: integer}
        menCaptureBackward: {type: boolean}
        flyingKings: {type: boolean}
        majority: {type: boolean}
        crowning: {type: string, enum: [crown_and_stop, crown_and_continue, crown_at_end]}
        capturedLeaveAtOnce: {type: boolean}
        first: {$ref: "#/components/schemas/Side"}
        notation: {type: string, enum: [numeric, algebraic]}
        gameType: {type: integer}
        draws:
          type: array
          items:
            type: object
            properties:
              reason: {$ref: "#/components/schemas/Reason"}
              article: {type: string}
              plies: {type: integer}
              fewestPieces: {type: integer}
              mostPieces: {type: integer}
        board: {$ref: "#/components/schemas/Board"}
        pieces: {$ref: "#/components/schemas/Pieces"}

    Profile:
      type: object
      required: [name, bot]
      properties: {name: {type: string}, bot: {type: boolean}}
    Token:
      type: object
      required: [id, kind, name, created]
      properties:
        id: {type: string}
        kind: {type: string, enum: [bot, device]}
        name: {type: string}
        created: {type: string, format: date-time}
    Link:
      type: object
      required: [url, qr, local]
      properties:
        url: {type: string}
        qr: {type: string, description: "A PNG, as a data URL."}
        local: {type: boolean, description: Only the server's own computer can open it.}

    Clock:
      type: object
      required: [increment, white, black, running]
      properties:
        seconds: {type: integer}
        increment: {type: integer}
        days: {type: integer}
        white: {type: integer, description: Milliseconds left when this was sent.}
        black: {type: integer}
        running: {type: boolean, description: For the side to move.}
    Head:
      type: object
      required: [id, opponent, level, seats, players, lobby, ballot, created, updated]
      properties:
        id: {type: string}
        opponent: {$ref: "#/components/schemas/Opponent"}
        level: {type: integer, description: 0 without a computer.}
        seats: {$ref: "#/components/schemas/Sides"}
        computer: {$ref: "#/components/schemas/Side"}
        freeSeat: {$ref: "#/components/schemas/Side"}
        players:
          type: object
          required: [white, black]
          properties: {white: {$ref: "#/components/schemas/Profile"}, black: {$ref: "#/components/schemas/Profile"}}
        lobby: {type: boolean}
        ballot: {type: boolean}
        created: {type: string, format: date-time}
        updated: {type: string, format: date-time}
    Progress:
      type: object
      required: [revision, ply, thinking, canUndo, canAbort, connected]
      properties:
        revision: {type: integer, description: Grows with every change but those of who is connected.}
        ply: {$ref: "#/components/schemas/PlyCount"}
        thinking: {type: boolean, description: The computer is to move.}
        canUndo: {type: boolean}
        canAbort: {type: boolean}
        connected: {$ref: "#/components/schemas/Sides"}
        opening: {type: string}
        countdown: {$ref: "#/components/schemas/Countdown"}
        clock: {$ref: "#/components/schemas/Clock"}
        offer:
          type: object
          required: [kind, by]
          properties: {kind: {type: string, enum: [draw, takeback, rematch]}, by: {$ref: "#/components/schemas/Side"}}
        claimIn: {type: integer, description: "Milliseconds until the side to move, who is not connected, can be claimed against."}
        rematch: {type: string, description: The id of the game that followed.}
    Game:
      allOf:
        - $ref: "#/components/schemas/Head"
        - $ref: "#/components/schemas/Progress"
        - $ref: "#/components/schemas/Position"
        - type: object
          required: [first, moves, start, history]
          properties:
            first: {$ref: "#/components/schemas/Side"}
            moves: {$ref: "#/components/schemas/Strings"}
            start: {$ref: "#/components/schemas/Diagram"}
            history: {$ref: "#/components/schemas/Plies"}
    Summary:
      allOf:
        - $ref: "#/components/schemas/Head"
        - $ref: "#/components/schemas/Diagram"
        - type: object
          required: [variant, status, reason, plies]
          properties:
            variant: {$ref: "#/components/schemas/Variant"}
            status: {$ref: "#/components/schemas/Status"}
            reason: {$ref: "#/components/schemas/Reason"}
            plies: {$ref: "#/components/schemas/PlyCount"}
            clock: {$ref: "#/components/schemas/Clock"}
    Challenge:
      allOf:
        - $ref: "#/components/schemas/Head"
        - type: object
          required: [variant, connected]
          properties:
            variant: {$ref: "#/components/schemas/Variant"}
            fen: {type: string, description: Unless it is the usual start.}
            clock: {$ref: "#/components/schemas/Clock"}
            connected: {$ref: "#/components/schemas/Sides"}

    Event:
      oneOf:
        - $ref: "#/components/schemas/GameEvent"
        - $ref: "#/components/schemas/StateEvent"
        - $ref: "#/components/schemas/ErrorEvent"
        - {type: object, required: [type], properties: {type: {type: string, enum: [pong]}}}
    GameEvent:
      description: The whole game. It comes first, at the end, and whenever a state would not follow on.
      allOf:
        - {type: object, required: [type], properties: {type: {type: string, enum: [game]}}}
        - $ref: "#/components/schemas/Game"
    StateEvent:
      description: The game's moves are the first ply - 1 of those known so far, and then last.
      allOf:
        - type: object
          required: [type, id, seats]
          properties:
            type: {type: string, enum: [state]}
            id: {type: string}
            seats: {$ref: "#/components/schemas/Sides"}
            last: {$ref: "#/components/schemas/Ply"}
        - $ref: "#/components/schemas/Progress"
        - $ref: "#/components/schemas/Turn"
    ErrorEvent:
      type: object
      required: [type, error]
      properties:
        type: {type: string, enum: [error]}
        game: {type: string}
        ply: {type: integer}
        error: {$ref: "#/components/schemas/Error"}
    Command:
      type: object
      description: A move that is played is answered by the game's next event.
      required: [type]
      properties:
        type: {type: string, enum: [move, ping]}
        game: {type: string, description: Not needed on a game's own socket.}
        move: {type: string}
        ply: {$ref: "#/components/schemas/PlyCount"}

    Fault:
      type: object
      required: [line, message]
      properties:
        line: {type: integer}
        move: {type: string}
        message: {type: string}
        code: {type: string, enum: [illegal_move, other_variant, bad_pdn]}
        rule: {type: string, description: The rule that an illegal move breaks.}
        needs: {type: string, enum: [encoding, variant]}
    Entry:
      type: object
      required: [number, line, plies, text]
      properties:
        number: {type: integer}
        line: {type: integer}
        white: {type: string}
        black: {type: string}
        event: {type: string}
        date: {type: string}
        result: {type: string}
        variant: {$ref: "#/components/schemas/Variant"}
        plies: {type: integer}
        fault: {$ref: "#/components/schemas/Fault"}
        text: {type: string}
    Notes:
      type: array
      items:
        type: object
        description: Has one of these.
        properties:
          comment: {type: string}
          glyph: {type: string}
          variation: {$ref: "#/components/schemas/Line"}
          setup: {$ref: "#/components/schemas/Diagram"}
    Line:
      type: object
      required: [plies]
      properties:
        notes: {$ref: "#/components/schemas/Notes"}
        plies:
          type: array
          items:
            allOf:
              - $ref: "#/components/schemas/Ply"
              - type: object
                required: [label]
                properties:
                  label: {type: string}
                  strength: {type: string}
                  clock: {type: object, description: Milliseconds left., properties: {white: {type: integer}, black: {type: integer}}}
                  notes: {$ref: "#/components/schemas/Notes"}
    Record:
      allOf:
        - $ref: "#/components/schemas/Line"
        - type: object
          required: [variant, tags, start, warnings, pdn]
          properties:
            variant: {$ref: "#/components/schemas/Variant"}
            tags: {type: array, items: {type: object, properties: {name: {type: string}, value: {type: string}}}}
            start: {$ref: "#/components/schemas/Position"}
            warnings: {type: array, items: {$ref: "#/components/schemas/Fault"}}
            pdn: {type: string}

    Amount:
      type: object
      properties: {count: {type: integer}, of: {type: string, enum: [men, kings, pieces]}}
    Why:
      type: object
      required: [kind, side]
      properties:
        kind: {type: string}
        side: {$ref: "#/components/schemas/Side"}
        gives: {$ref: "#/components/schemas/Amount"}
        takes: {$ref: "#/components/schemas/Amount"}
        moves: {type: integer}
    Advice:
      type: object
      required: [move]
      properties:
        move: {type: string}
        reason: {$ref: "#/components/schemas/Why"}
        line: {$ref: "#/components/schemas/Plies"}
    Verdict:
      type: object
      required: [played, judgement, chances, cost, best]
      properties:
        played: {$ref: "#/components/schemas/Ply"}
        judgement: {type: string, enum: [forced, good, inaccuracy, mistake, blunder]}
        chances: {type: number, description: "White's, from 0 to 1."}
        cost: {type: number}
        best: {$ref: "#/components/schemas/Advice"}
        fault: {$ref: "#/components/schemas/Why"}
        tip: {type: object, properties: {title: {type: string}, path: {type: string}}}
        refutation: {$ref: "#/components/schemas/Plies"}
        clear: {type: boolean, description: No other move comes near the best.}
    Outlook:
      type: object
      required: [chances, lines]
      properties:
        chances: {type: number, description: "White's, from 0 to 1."}
        depth: {type: integer}
        exact: {type: boolean}
        status: {$ref: "#/components/schemas/Status"}
        reason: {$ref: "#/components/schemas/Reason"}
        lines:
          type: array
          items:
            type: object
            required: [score, line]
            properties:
              score: {type: integer, description: "For White, in hundredths of a man."}
              plies: {type: integer, description: To the end of a forced win.}
              line: {$ref: "#/components/schemas/Plies"}
    Try:
      type: object
      required: [verdict, line, position]
      properties:
        verdict: {type: string, enum: [asking, solved, wrong]}
        line: {$ref: "#/components/schemas/Plies"}
        hint: {$ref: "#/components/schemas/Ply"}
        position: {$ref: "#/components/schemas/Position"}
