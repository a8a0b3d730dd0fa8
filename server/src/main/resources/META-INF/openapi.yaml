openapi: 3.1.0
info:
  title: Omok
  version: v1
  summary: Judge five-in-a-row boards and records, find forced wins, and play live games.
  description: |
    A point is `{"row": 3, "col": 2}`, from 1, from the top left. In move text it is the column's letter and the row
    from the bottom, such as `h8`.

    To play, call `POST /players` and give its token to **Authorize**. Events travel on the WebSocket at
    `/ws/games/{id}`, which `docs/protocol.md` describes. Answers may gain members; ignore those you do not know.
  license: {name: MIT, identifier: MIT}
tags:
  - {name: Checking, description: "Bodies may be in any supported format and encoding, whatever their content type."}
  - {name: Solving}
  - {name: Players}
  - {name: Games}
  - {name: Lobby}

paths:
  /api/v1/check:
    post:
      tags: [Checking]
      operationId: check
      summary: Judge a board
      parameters:
        - {$ref: "#/components/parameters/rule"}
        - {$ref: "#/components/parameters/size"}
        - {$ref: "#/components/parameters/forceRule"}
        - {$ref: "#/components/parameters/charset"}
        - {$ref: "#/components/parameters/black"}
        - {$ref: "#/components/parameters/columns"}
      requestBody:
        required: true
        content:
          text/plain:
            schema: {type: string}
            example: |
              0 0 0 0 0
              1 1 1 1 1
              0 2 2 0 0
              0 2 2 0 0
              0 0 0 0 0
          application/json:
            schema: {$ref: "#/components/schemas/BoardObject"}
            example: {board: [[0, 0, 0, 0, 0], [1, 1, 1, 1, 1], [0, 2, 2, 0, 0], [0, 2, 2, 0, 0], [0, 0, 0, 0, 0]], rule: renju}
      responses:
        "200":
          description: The verdict, the judge's text or a picture, as Accept asks.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Verdict"}
            text/plain: {schema: {type: string}, example: "1\n2 1\n"}
            image/svg+xml: {schema: {type: string}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/check/batch:
    post:
      tags: [Checking]
      operationId: checkBatch
      summary: Judge a stream of boards
      description: |
        Answers stream out while the body streams in. For a client that reads only after it has sent everything, up to
        256 MiB of them are kept; past that, the last line is an `over-limit` error.
      parameters:
        - {$ref: "#/components/parameters/rule"}
        - {$ref: "#/components/parameters/size"}
        - {$ref: "#/components/parameters/forceRule"}
        - {$ref: "#/components/parameters/charset"}
        - {$ref: "#/components/parameters/black"}
        - {$ref: "#/components/parameters/columns"}
      requestBody:
        required: true
        content:
          text/plain:
            schema: {type: string, description: "JSON Lines, or a file of grids."}
            example: |
              {"board": [[1, 1, 1, 1, 1]]}
              {"board": [[0, 3]]}
          application/x-ndjson:
            schema: {$ref: "#/components/schemas/BoardObject"}
            example: {board: [[1, 1, 1, 1, 1]]}
      responses:
        "200":
          description: One line of JSON for each board, in order. The type is text/plain only if Accept is just that.
          content:
            text/plain:
              schema: {type: string}
              example: |
                {"winner":null,"start":null,"lines":[],"overlines":[],"blocked":[],"forbidden":[],"warnings":[]}
            application/x-ndjson:
              schema: {$ref: "#/components/schemas/BatchLine"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/records/check:
    post:
      tags: [Checking]
      operationId: checkRecords
      summary: Replay the games of a record
      parameters:
        - {$ref: "#/components/parameters/rule"}
        - {$ref: "#/components/parameters/size"}
        - {$ref: "#/components/parameters/forceRule"}
        - {$ref: "#/components/parameters/charset"}
        - {$ref: "#/components/parameters/black"}
        - {$ref: "#/components/parameters/columns"}
      requestBody: {$ref: "#/components/requestBodies/Record"}
      responses:
        "200":
          description: A replay or an error for each game.
          content: {application/json: {schema: {$ref: "#/components/schemas/Replays"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/records/convert:
    post:
      tags: [Checking]
      operationId: convertRecords
      summary: Write a record in another format
      parameters:
        - {name: to, in: query, required: true, schema: {$ref: "#/components/schemas/Format"}, example: sgf}
        - {name: game, in: query, description: "Only this game, from 1.", schema: {type: integer, minimum: 1}}
        - {name: toCharset, in: query, description: "The encoding of a lib's comments. Default: UTF-8.", schema: {type: string}}
        - {$ref: "#/components/parameters/rule"}
        - {$ref: "#/components/parameters/size"}
        - {$ref: "#/components/parameters/forceRule"}
        - {$ref: "#/components/parameters/charset"}
        - {$ref: "#/components/parameters/black"}
        - {$ref: "#/components/parameters/columns"}
      requestBody: {$ref: "#/components/requestBodies/Record"}
      responses:
        "200": {$ref: "#/components/responses/Record"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/inspect:
    post:
      tags: [Checking]
      operationId: inspect
      summary: Read and judge any file, of boards or of games
      parameters:
        - {$ref: "#/components/parameters/rule"}
        - {$ref: "#/components/parameters/size"}
        - {$ref: "#/components/parameters/forceRule"}
        - {$ref: "#/components/parameters/charset"}
        - {$ref: "#/components/parameters/black"}
        - {$ref: "#/components/parameters/columns"}
      requestBody: {$ref: "#/components/requestBodies/Record"}
      responses:
        "200":
          description: The file's boards or its games; the other list is empty.
          content: {application/json: {schema: {$ref: "#/components/schemas/Inspection"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/solve:
    post:
      tags: [Solving]
      operationId: solve
      summary: Look for a forced win
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SolveRequest"}
            example: {size: 15, rule: standard, moves: h8 a1 i8 a3 j8 a5, timeMs: 1000}
      responses:
        "200":
          description: A winning line for the player to move, if one was found.
          content: {application/json: {schema: {$ref: "#/components/schemas/Solution"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/solve/missed:
    post:
      tags: [Solving]
      operationId: findMissedWins
      summary: Find the forced wins that a game's players missed
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MissedRequest"}
            example: {moves: h8 a1 i8 a3 j8 a5 o15 g8, timeMs: 500}
      responses:
        "200":
          description: The missed wins.
          content: {application/json: {schema: {$ref: "#/components/schemas/MissedWins"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/players:
    post:
      tags: [Players]
      operationId: createPlayer
      summary: Become a player
      requestBody: {$ref: "#/components/requestBodies/Name"}
      responses:
        "201": {$ref: "#/components/responses/Login"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/players/me:
    get:
      tags: [Players]
      operationId: getMe
      summary: Tell whose token this is
      security: [{token: []}]
      responses:
        "200": {$ref: "#/components/responses/Player"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    patch:
      tags: [Players]
      operationId: rename
      summary: Change my name
      security: [{token: []}]
      requestBody: {$ref: "#/components/requestBodies/Name"}
      responses:
        "200": {$ref: "#/components/responses/Player"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/players/me/games:
    get:
      tags: [Players]
      operationId: listMyGames
      summary: List my games, 20 a page
      security: [{token: []}]
      parameters: [{name: page, in: query, schema: {type: integer, minimum: 1, default: 1}}]
      responses:
        "200":
          description: Games that wait for my move, then other open ones, then finished ones.
          content: {application/json: {schema: {$ref: "#/components/schemas/GamePage"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/players/me/transfer:
    post:
      tags: [Players]
      operationId: startTransfer
      summary: Get a code that brings this player to another device
      security: [{token: []}]
      responses:
        "200":
          description: A code that works once.
          content: {application/json: {schema: {$ref: "#/components/schemas/TransferCode"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/players/transfer:
    post:
      tags: [Players]
      operationId: finishTransfer
      summary: Trade a transfer code for a token
      description: To try it, paste in the code that POST /players/me/transfer gave.
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [code], properties: {code: {type: string}}}
            example: {code: K7PD-2M9X-WQ4T}
      responses:
        "200": {$ref: "#/components/responses/Login"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/games:
    post:
      tags: [Games]
      operationId: createGame
      summary: Start a game and take a seat
      security: [{token: []}]
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewGame"}
            example: {rule: renju, color: black, clock: {initialSeconds: 300, incrementSeconds: 3}}
      responses:
        "201": {$ref: "#/components/responses/Game"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/games/{id}:
    get:
      tags: [Games]
      operationId: getGame
      summary: Get a game
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {$ref: "#/components/responses/Game"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/games/{id}/join:
    post:
      tags: [Games]
      operationId: joinGame
      summary: Take the free seat
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {$ref: "#/components/responses/Game"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/games/{id}/actions:
    post:
      tags: [Games]
      operationId: act
      summary: Move, resign, offer or chat
      description: What the game does not allow is a 409 with the refusal's code.
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/id"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Action"}
            example: {type: move, ply: 1, row: 8, col: 8}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/games/{id}/record:
    get:
      tags: [Games]
      operationId: getRecord
      summary: Download a game's record
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {name: format, in: query, description: "Default: sgf.", schema: {$ref: "#/components/schemas/Format"}}
      responses:
        "200": {$ref: "#/components/responses/Record"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/lobby:
    get:
      tags: [Lobby]
      operationId: getLobby
      summary: List open challenges and games under way
      responses:
        "200":
          description: The latest 30 listed games of each kind.
          content: {application/json: {schema: {$ref: "#/components/schemas/Lobby"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/quick-match:
    post:
      tags: [Lobby]
      operationId: startSearch
      summary: Look for an opponent with the same settings
      security: [{token: []}]
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Settings"}
            example: {rule: omok, clock: {initialSeconds: 180, incrementSeconds: 2}}
      responses:
        "200": {$ref: "#/components/responses/Search"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      tags: [Lobby]
      operationId: pollSearch
      summary: Ask how the search stands, which keeps it alive
      security: [{token: []}]
      responses:
        "200": {$ref: "#/components/responses/Search"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Lobby]
      operationId: cancelSearch
      summary: Cancel the search, unless it has matched
      security: [{token: []}]
      responses:
        "200": {$ref: "#/components/responses/Search"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: The token from POST /players.}

  parameters:
    id: {name: id, in: path, required: true, schema: {type: string}, description: The id that POST /games gave.}
    rule:
      name: rule
      in: query
      description: "Outranks a record's own rule, but not a JSON object's. Default: standard."
      schema: {$ref: "#/components/schemas/Rule"}
    size:
      name: size
      in: query
      description: The board's side, for a record that states none.
      schema: {$ref: "#/components/schemas/Size"}
    forceRule:
      name: forceRule
      in: query
      description: Lets rule outrank a JSON object's own too.
      schema: {type: boolean}
    charset:
      name: charset
      in: query
      description: "The body's encoding, by a name that Java knows, such as Big5. Default: guessed."
      schema: {type: string}
    black:
      name: black
      in: query
      description: "Black's letter in a grid of X and O. Default: x, with a warning if in doubt."
      schema: {type: string, enum: [x, o]}
    columns:
      name: columns
      in: query
      description: "Whether move text has a column I. Default: with-i, with a warning if in doubt."
      schema: {type: string, enum: [with-i, skip-i]}

  requestBodies:
    Record:
      required: true
      description: SGF, RenLib .lib, RIF XML, Piskvork .psq, PlayOK text, C5, .pos, .sav, a link or move text.
      content:
        text/plain: {schema: {type: string}, example: h8 a1 i8 a2 j8 a3 k8 a4 l8}
        application/octet-stream: {schema: {type: string, format: binary}}
    Name:
      content:
        application/json:
          schema: {type: object, properties: {name: {type: string, maxLength: 30}}}
          example: {name: Black}

  responses:
    Refused:
      description: The request is wrong, too large, too frequent or not allowed. Its code says which.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Unavailable:
      description: The server is busy or cannot reach its database. Send it again after Retry-After seconds.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Record:
      description: The record. Text is in UTF-8, and its type is the format's own unless Accept is just text/plain.
      content:
        text/plain: {schema: {type: string}, example: "h8 i9\n"}
        application/x-go-sgf: {schema: {type: string}, example: "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Standard]\n;B[hh];W[ig])\n"}
        image/svg+xml: {schema: {type: string}}
        application/octet-stream: {schema: {type: string, format: binary}}
    Login:
      description: The player and a secret token, which is shown only this once.
      content: {application/json: {schema: {$ref: "#/components/schemas/Login"}}}
    Player:
      description: The player.
      content: {application/json: {schema: {$ref: "#/components/schemas/Player"}}}
    Game:
      description: The game.
      content: {application/json: {schema: {$ref: "#/components/schemas/Game"}}}
    Search:
      description: How the search stands.
      content: {application/json: {schema: {$ref: "#/components/schemas/Search"}}}

  schemas:
    Rule: {type: string, enum: [standard, freestyle, renju, omok, caro, freestyle-caro]}
    Size: {type: integer, minimum: 5, maximum: 26}
    Format: {type: string, enum: [sgf, psq, moves, grid, svg, text, lib]}
    Source:
      type: string
      description: Whether the file stated a setting, the caller picked it, or it was assumed.
      enum: [stated, picked, assumed]
    Opening: {type: string, enum: [free, pro, long-pro, swap2]}
    Status: {type: string, enum: [waiting, playing, over]}
    Color: {type: string, enum: [black, white]}
    MaybeColor: {type: [string, "null"], enum: [black, white, null]}
    Point:
      type: object
      required: [row, col]
      properties: {row: {type: integer}, col: {type: integer}}
      examples: [{row: 3, col: 2}]
    MaybePoint: {oneOf: [{$ref: "#/components/schemas/Point"}, {type: "null"}]}
    Points: {type: array, items: {$ref: "#/components/schemas/Point"}}
    Board:
      type: array
      description: "Rows from the top: 0 empty, 1 black, 2 white."
      minItems: 1
      maxItems: 26
      items: {type: array, minItems: 1, maxItems: 26, items: {type: integer, minimum: 0, maximum: 2}}
    Problem:
      type: object
      required: [title, status, code, detail]
      properties:
        title: {type: string}
        status: {type: integer}
        code: {type: string, description: A stable name for programs.}
        detail: {type: string, description: What to change.}
        line: {type: integer, description: "Of a reading error, from 1."}
        column: {type: integer}
        kind: {type: string, description: Of a forbidden move.}
        ply: {type: integer, description: Of a refused move.}
      examples:
        - {title: Bad Request, status: 400, code: ragged-row, detail: "Row 2 has 18 cells, but the board is 19 wide.", line: 2, column: 36}

    BoardObject:
      type: object
      required: [board]
      properties:
        board:
          oneOf:
            - {$ref: "#/components/schemas/Board"}
            - {type: string, description: A grid's text.}
            - type: array
              description: Rows of text, or of cells such as "X" and null.
              items: {type: [string, array], items: {type: [string, integer, "null"]}}
              not: {$ref: "#/components/schemas/Board"}
        rule: {$ref: "#/components/schemas/Rule"}
    Lines:
      type: array
      items:
        type: object
        required: [color, direction, stones]
        properties:
          color: {$ref: "#/components/schemas/Color"}
          direction: {type: string, enum: [right, down, down-right, up-right]}
          stones: {$ref: "#/components/schemas/Points"}
    ForbiddenPoints:
      type: array
      items:
        type: object
        required: [row, col, color, kind, stones]
        properties:
          row: {type: integer}
          col: {type: integer}
          color: {$ref: "#/components/schemas/Color"}
          kind: {type: string, enum: [overline, double-four, double-three]}
          stones: {$ref: "#/components/schemas/Points"}
    Warnings:
      type: array
      items:
        type: object
        required: [code, detail]
        properties:
          code:
            type: string
            enum: [not-square, both-win, moves-after-end, result-mismatch, out-of-turn,
                   several-fives, o-may-be-black, i-may-be-skipped, rule-not-known, cut-off]
          detail: {type: string}
    Verdict:
      type: object
      required: [winner, start, lines, overlines, blocked, forbidden, warnings]
      properties:
        winner: {$ref: "#/components/schemas/MaybeColor"}
        start: {$ref: "#/components/schemas/MaybePoint"}
        lines: {$ref: "#/components/schemas/Lines"}
        overlines: {$ref: "#/components/schemas/Lines"}
        blocked: {$ref: "#/components/schemas/Lines"}
        forbidden: {$ref: "#/components/schemas/ForbiddenPoints"}
        warnings: {$ref: "#/components/schemas/Warnings"}
      examples:
        - winner: black
          start: {row: 2, col: 1}
          lines:
            - color: black
              direction: right
              stones: [{row: 2, col: 1}, {row: 2, col: 2}, {row: 2, col: 3}, {row: 2, col: 4}, {row: 2, col: 5}]
          overlines: []
          blocked: []
          forbidden: []
          warnings: []
    Unreadable:
      type: object
      required: [error]
      properties:
        error:
          type: object
          required: [code, detail, line, column]
          properties: {code: {type: string}, detail: {type: string}, line: {type: integer}, column: {type: integer}}
    BatchLine: {oneOf: [{$ref: "#/components/schemas/Verdict"}, {$ref: "#/components/schemas/Unreadable"}]}
    Replay:
      type: object
      required: [size, rule, winner, reason, ply, line, warnings, names, setup, moves, colors,
                 ruleSource, sizeSource, recorded, info]
      properties:
        size: {$ref: "#/components/schemas/Size"}
        rule: {$ref: "#/components/schemas/Rule"}
        winner: {$ref: "#/components/schemas/MaybeColor"}
        reason: {type: string, enum: [five, forbidden, illegal, full, unfinished]}
        ply: {type: [integer, "null"], description: "The move that decided the game, from 1."}
        line: {$ref: "#/components/schemas/Points"}
        warnings: {$ref: "#/components/schemas/Warnings"}
        names:
          type: object
          required: [black, white]
          properties: {black: {type: [string, "null"]}, white: {type: [string, "null"]}}
        setup:
          type: object
          required: [black, white]
          properties: {black: {$ref: "#/components/schemas/Points"}, white: {$ref: "#/components/schemas/Points"}}
        moves: {type: array, description: A pass is null., items: {$ref: "#/components/schemas/MaybePoint"}}
        colors: {type: array, description: The colour of each move., items: {$ref: "#/components/schemas/Color"}}
        ruleSource: {$ref: "#/components/schemas/Source"}
        sizeSource: {$ref: "#/components/schemas/Source"}
        recorded:
          type: [object, "null"]
          description: The result that the file states. In a draw the winner is null.
          required: [winner, reason]
          properties:
            winner: {$ref: "#/components/schemas/MaybeColor"}
            reason: {type: [string, "null"], enum: [resignation, timeout, forfeit, null]}
        info:
          type: object
          required: [date, event, round, place, note]
          properties:
            date: {type: [string, "null"]}
            event: {type: [string, "null"]}
            round: {type: [string, "null"]}
            place: {type: [string, "null"]}
            note: {type: [string, "null"]}
      examples:
        - {size: 15, rule: standard, winner: black, reason: illegal, ply: 2, line: [], warnings: [],
           names: {black: null, white: null}, setup: {black: [], white: []},
           moves: [{row: 8, col: 8}, {row: 8, col: 8}], colors: [black, white],
           ruleSource: assumed, sizeSource: assumed, recorded: {winner: black, reason: forfeit},
           info: {date: "2024-05-01", event: null, round: null, place: null, note: null}}
    ReplayList:
      type: array
      items: {oneOf: [{$ref: "#/components/schemas/Replay"}, {$ref: "#/components/schemas/Unreadable"}]}
    Replays:
      type: object
      required: [games]
      properties: {games: {$ref: "#/components/schemas/ReplayList"}}
    Inspection:
      type: object
      required: [boards, games]
      properties:
        boards:
          type: array
          items:
            oneOf:
              - type: object
                required: [board, rule, ruleSource, sizeSource, verdict]
                properties:
                  board: {$ref: "#/components/schemas/Board"}
                  rule: {$ref: "#/components/schemas/Rule"}
                  ruleSource: {$ref: "#/components/schemas/Source"}
                  sizeSource: {$ref: "#/components/schemas/Source"}
                  verdict: {$ref: "#/components/schemas/Verdict"}
              - {$ref: "#/components/schemas/Unreadable"}
        games: {$ref: "#/components/schemas/ReplayList"}

    SolveRequest:
      type: object
      description: Give either moves or board.
      properties:
        moves: {type: string, description: "Move text, or any one record."}
        board: {$ref: "#/components/schemas/Board"}
        size: {$ref: "#/components/schemas/Size"}
        rule: {$ref: "#/components/schemas/Rule"}
        turn: {$ref: "#/components/schemas/Color"}
        timeMs: {type: integer, minimum: 1, maximum: 10000, default: 1000}
    Solution:
      type: object
      required: [outcome, turn, color, kind, line]
      properties:
        outcome: {type: string, enum: [win, unknown]}
        turn: {$ref: "#/components/schemas/Color"}
        color: {$ref: "#/components/schemas/MaybeColor"}
        kind: {type: [string, "null"], enum: [vcf, vct, null], description: "By fours alone, or with threes too."}
        line: {$ref: "#/components/schemas/Points"}
      examples:
        - {outcome: win, turn: black, color: black, kind: vcf, line: [{row: 8, col: 7}, {row: 8, col: 6}, {row: 8, col: 11}]}
    MissedRequest:
      type: object
      required: [moves]
      properties:
        moves: {type: string}
        size: {$ref: "#/components/schemas/Size"}
        rule: {$ref: "#/components/schemas/Rule"}
        timeMs: {type: integer, minimum: 1, maximum: 10000, default: 3000}
    MissedWins:
      type: object
      required: [missed, complete]
      properties:
        missed:
          type: array
          items:
            type: object
            required: [ply, color, kind, line]
            properties:
              ply: {type: integer}
              color: {$ref: "#/components/schemas/Color"}
              kind: {type: string, enum: [vcf, vct]}
              line: {$ref: "#/components/schemas/Points"}
        complete: {type: boolean, description: False if time ran out first.}
      examples:
        - {missed: [{ply: 7, color: black, kind: vcf, line: [{row: 8, col: 7}, {row: 8, col: 6}, {row: 8, col: 11}]}], complete: true}

    Player:
      type: object
      required: [id, name]
      properties: {id: {type: string}, name: {type: string}}
      examples: [{id: Zp1r8LmQ2c, name: Black}]
    Login:
      type: object
      required: [id, name, token]
      properties: {id: {type: string}, name: {type: string}, token: {type: string}}
      examples: [{id: Zp1r8LmQ2c, name: Black, token: a-secret-to-keep}]
    TransferCode:
      type: object
      required: [code, expiresInSeconds]
      properties: {code: {type: string}, expiresInSeconds: {type: integer}}
      examples: [{code: K7PD-2M9X-WQ4T, expiresInSeconds: 600}]

    TimeControl:
      type: [object, "null"]
      required: [initialSeconds]
      properties:
        initialSeconds: {type: integer, minimum: 1, maximum: 10800}
        incrementSeconds: {type: integer, minimum: 0, maximum: 180, default: 0}
    Settings:
      type: object
      description: "Defaults: standard, 19 (15 for renju), a free opening and no clock."
      properties:
        rule: {$ref: "#/components/schemas/Rule"}
        size: {$ref: "#/components/schemas/Size"}
        opening: {$ref: "#/components/schemas/Opening"}
        clock: {$ref: "#/components/schemas/TimeControl"}
    NewGame:
      allOf:
        - {$ref: "#/components/schemas/Settings"}
        - type: object
          properties:
            color: {type: string, enum: [black, white, random], default: black}
            listed: {type: boolean, default: false, description: Shows the game in the lobby.}
            computer: {type: integer, minimum: 1, maximum: 5, description: The level of a computer opponent.}
    Action:
      oneOf:
        - title: move
          type: object
          required: [type, ply, row, col]
          properties:
            type: {type: string, enum: [move]}
            ply: {type: integer, description: "The move's number, from 1."}
            row: {type: integer}
            col: {type: integer}
            version: {type: integer, description: The last version seen.}
        - title: choose
          type: object
          required: [type, choice]
          properties:
            type: {type: string, enum: [choose]}
            choice: {type: string, enum: [black, white, place-two]}
        - title: resign, abort or claim
          type: object
          required: [type]
          properties:
            type: {type: string, enum: [resign, abort, claim]}
        - title: offer, accept or decline
          type: object
          required: [type, kind]
          properties:
            type: {type: string, enum: [offer, accept, decline]}
            kind: {type: string, enum: [draw, takeback, rematch]}
        - title: chat
          type: object
          required: [type, text]
          properties:
            type: {type: string, enum: [chat]}
            ref: {type: string, pattern: "^[A-Za-z0-9_-]{1,40}$", description: A line that its author sends again under the same ref is stored once.}
            text: {type: string, maxLength: 200}
        - title: mute
          type: object
          required: [type]
          properties:
            type: {type: string, enum: [mute]}
            muted: {type: boolean, default: true}
    Seat:
      type: [object, "null"]
      required: [id, name, computer]
      properties: {id: {type: string}, name: {type: string}, computer: {type: [integer, "null"]}}
    Seats:
      type: object
      required: [black, white]
      properties: {black: {$ref: "#/components/schemas/Seat"}, white: {$ref: "#/components/schemas/Seat"}}
    Result:
      type: [object, "null"]
      required: [winner, reason]
      properties:
        winner: {$ref: "#/components/schemas/MaybeColor"}
        reason: {type: string, enum: [five, resignation, timeout, agreement, full, abandoned, aborted, expired]}
        line: {$ref: "#/components/schemas/Points", description: Left out of a summary.}
    Abilities: {type: array, items: {type: string, enum: [abort, resign, draw, takeback, rematch]}}
    Game:
      type: object
      required: [id, version, status, rule, size, opening, listed, players, moves, turn, stone, phase, choices, nextPly, zone, clock,
                 forbidden, overlines, blocked, offers, takebackStones, can, muted, result, rematch]
      properties:
        id: {type: string}
        version: {type: integer}
        status: {$ref: "#/components/schemas/Status"}
        rule: {$ref: "#/components/schemas/Rule"}
        size: {$ref: "#/components/schemas/Size"}
        opening: {$ref: "#/components/schemas/Opening"}
        listed: {type: boolean}
        players: {$ref: "#/components/schemas/Seats"}
        moves: {$ref: "#/components/schemas/Points"}
        turn: {$ref: "#/components/schemas/MaybeColor", description: The seat that must act.}
        stone: {$ref: "#/components/schemas/MaybeColor", description: The colour of the next stone.}
        phase: {type: string, enum: [play, place-three, choose-or-place, place-two, choose]}
        choices: {type: array, description: What a choose action may say now., items: {type: string}}
        nextPly: {type: integer, description: The ply of the next move.}
        zone:
          type: [object, "null"]
          description: "In Pro, the square that the next stone must be inside or outside."
          required: [inside, from, to]
          properties:
            inside: {type: boolean}
            from: {$ref: "#/components/schemas/Point"}
            to: {$ref: "#/components/schemas/Point"}
        clock:
          type: [object, "null"]
          required: [blackMs, whiteMs, running, resumesInMs, initialSeconds, incrementSeconds]
          properties:
            blackMs: {type: integer}
            whiteMs: {type: integer}
            running: {$ref: "#/components/schemas/MaybeColor"}
            resumesInMs: {type: integer, description: "After a restart, how much longer the clocks stand still."}
            initialSeconds: {type: integer}
            incrementSeconds: {type: integer}
        forbidden: {$ref: "#/components/schemas/ForbiddenPoints"}
        overlines: {$ref: "#/components/schemas/Lines"}
        blocked: {$ref: "#/components/schemas/Lines"}
        offers:
          type: object
          required: [draw, takeback, rematch]
          properties:
            draw: {$ref: "#/components/schemas/MaybeColor"}
            takeback: {$ref: "#/components/schemas/MaybeColor"}
            rematch: {$ref: "#/components/schemas/MaybeColor"}
        takebackStones: {type: [integer, "null"], description: How many stones the takeback that is asked for would remove.}
        can:
          type: object
          required: [black, white]
          properties: {black: {$ref: "#/components/schemas/Abilities"}, white: {$ref: "#/components/schemas/Abilities"}}
        muted:
          type: object
          required: [black, white]
          properties: {black: {type: boolean}, white: {type: boolean}}
        result: {$ref: "#/components/schemas/Result"}
        rematch: {type: [string, "null"], description: The next game's id.}
      examples:
        - {id: k3Xw9QpL, version: 3, status: playing, rule: renju, size: 15, opening: free, listed: false,
           players: {black: {id: Zp1r8LmQ2c, name: Black, computer: null}, white: {id: b7Nw2KsT0x, name: White, computer: null}},
           moves: [{row: 8, col: 8}], turn: white, stone: white, phase: play, choices: [], nextPly: 2, zone: null, clock: null,
           forbidden: [], overlines: [], blocked: [], offers: {draw: null, takeback: null, rematch: null}, takebackStones: null,
           can: {black: [abort, resign], white: [abort, resign]}, muted: {black: false, white: false},
           result: null, rematch: null}
    Summaries:
      type: array
      items:
        type: object
        required: [id, status, rule, size, opening, clock, players, turn, plies, result, updatedAt]
        properties:
          id: {type: string}
          status: {$ref: "#/components/schemas/Status"}
          rule: {$ref: "#/components/schemas/Rule"}
          size: {$ref: "#/components/schemas/Size"}
          opening: {$ref: "#/components/schemas/Opening"}
          clock: {$ref: "#/components/schemas/TimeControl"}
          players: {$ref: "#/components/schemas/Seats"}
          turn: {$ref: "#/components/schemas/MaybeColor"}
          plies: {type: integer}
          result: {$ref: "#/components/schemas/Result"}
          updatedAt: {type: string, format: date-time}
      examples:
        - - {id: k3Xw9QpL, status: waiting, rule: renju, size: 15, opening: free, clock: null,
             players: {black: {id: Zp1r8LmQ2c, name: Black, computer: null}, white: null},
             turn: null, plies: 0, result: null, updatedAt: "2026-12-25T09:30:00Z"}
    GamePage:
      type: object
      required: [games, page, more]
      properties: {games: {$ref: "#/components/schemas/Summaries"}, page: {type: integer}, more: {type: boolean}}
    Lobby:
      type: object
      required: [challenges, games]
      properties: {challenges: {$ref: "#/components/schemas/Summaries"}, games: {$ref: "#/components/schemas/Summaries"}}
    Search:
      type: object
      required: [status, gameId]
      properties: {status: {type: string, enum: [waiting, matched, none]}, gameId: {type: [string, "null"]}}
      examples: [{status: matched, gameId: k3Xw9QpL}]
