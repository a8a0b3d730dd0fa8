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
  - {name: Studies}
  - {name: Puzzles}
  - {name: Players}
  - {name: Games}
  - {name: Lobby}
  - {name: Tournaments, description: "Only its organiser may change a tournament, but for entering and leaving it."}
  - {name: Accounts}
  - {name: Ratings}
  - {name: Safety}
  - {name: Operator, description: These routes exist only with OMOK_ADMIN_TOKEN.}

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
        - {name: ply, in: query, description: "Only each main line up to this move.", schema: {type: integer, minimum: 0, maximum: 10000}}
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
      security: [{}, {token: []}]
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
      security: [{}, {token: []}]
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

  /api/v1/analyse:
    post:
      tags: [Solving]
      operationId: analyse
      security: [{}, {token: []}]
      summary: Find a position's best lines
      description: Asking again about the same position goes deeper.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AnalysisRequest"}
            example: {size: 15, moves: h8 h9 i9, lines: 3, timeMs: 200}
      responses:
        "200":
          description: The lines so far, the best first.
          content: {application/json: {schema: {$ref: "#/components/schemas/Analysis"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/analyse/threats:
    post:
      tags: [Solving]
      operationId: findThreats
      security: [{}, {token: []}]
      summary: List a position's fives, forbidden points and winning shapes
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SolveRequest"}
            example: {size: 15, moves: h8 a1 i8 a3 j8}
      responses:
        "200":
          description: What the rules say of the position.
          content: {application/json: {schema: {$ref: "#/components/schemas/Threats"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/review:
    post:
      tags: [Solving]
      operationId: review
      security: [{}, {token: []}]
      summary: Mark a game's mistakes and find the move that lost it
      description: Asking again about the same game goes on where the last request stopped.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ReviewRequest"}
            example: {moves: h8 a1 i8 a3 j8 a5 k8 g8 l8, timeMs: 500}
      responses:
        "200":
          description: The review so far.
          content: {application/json: {schema: {$ref: "#/components/schemas/Review"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/review/try:
    post:
      tags: [Solving]
      operationId: tryMove
      security: [{}, {token: []}]
      summary: Judge another move in place of one of a reviewed game's
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/TryRequest"}
            example: {moves: h8 a1 i8 a3 j8 a5 k8 g8 l8, ply: 7, row: 8, col: 7}
      responses:
        "200":
          description: The move that was tried. A good one has no mark.
          content: {application/json: {schema: {$ref: "#/components/schemas/ReviewedMove"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/studies:
    post:
      tags: [Studies]
      operationId: createStudy
      summary: Save a record as a study
      security: [{token: []}]
      parameters:
        - {$ref: "#/components/parameters/studyName"}
        - {$ref: "#/components/parameters/tree"}
        - {$ref: "#/components/parameters/rule"}
        - {$ref: "#/components/parameters/size"}
        - {$ref: "#/components/parameters/charset"}
        - {name: key, in: query, schema: {type: string}, description: "Any text. A repeat with the same key makes no second study."}
      requestBody: {$ref: "#/components/requestBodies/Record"}
      responses:
        "201":
          description: The study.
          content: {application/json: {schema: {$ref: "#/components/schemas/Study"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      tags: [Studies]
      operationId: listStudies
      summary: List my studies, the last saved first
      security: [{token: []}]
      parameters:
        - {$ref: "#/components/parameters/page"}
      responses:
        "200":
          description: A page of studies.
          content: {application/json: {schema: {$ref: "#/components/schemas/StudyPage"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/studies/{id}/record:
    get:
      tags: [Studies]
      operationId: downloadStudy
      summary: Download a study
      parameters:
        - {$ref: "#/components/parameters/studyId"}
        - {name: format, in: query, schema: {$ref: "#/components/schemas/Format"}, description: "Default: sgf."}
      responses:
        "200": {$ref: "#/components/responses/Record"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/studies/{id}:
    get:
      tags: [Studies]
      operationId: getStudy
      summary: Read a study
      parameters:
        - {$ref: "#/components/parameters/studyId"}
        - {$ref: "#/components/parameters/tree"}
      responses:
        "200":
          description: The study.
          content: {application/json: {schema: {$ref: "#/components/schemas/Study"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    put:
      tags: [Studies]
      operationId: updateStudy
      summary: Replace my study's tree
      security: [{token: []}]
      parameters:
        - {$ref: "#/components/parameters/studyId"}
        - {name: version, in: query, required: true, schema: {type: integer, minimum: 1}, example: 1, description: "The version that was changed. Any but the latest gets a 409, stale-version."}
        - {$ref: "#/components/parameters/studyName"}
        - {$ref: "#/components/parameters/tree"}
        - {$ref: "#/components/parameters/rule"}
        - {$ref: "#/components/parameters/size"}
        - {$ref: "#/components/parameters/charset"}
      requestBody: {$ref: "#/components/requestBodies/Record"}
      responses:
        "200":
          description: The study.
          content: {application/json: {schema: {$ref: "#/components/schemas/Study"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Studies]
      operationId: deleteStudy
      summary: Delete my study
      security: [{token: []}]
      parameters:
        - {$ref: "#/components/parameters/studyId"}
      responses:
        "204": {description: Done.}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/puzzles/daily:
    get:
      tags: [Puzzles]
      operationId: getDailyPuzzle
      summary: Get today's puzzle, by UTC
      responses:
        "200":
          description: The puzzle.
          content: {application/json: {schema: {$ref: "#/components/schemas/Puzzle"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/puzzles/next:
    get:
      tags: [Puzzles]
      operationId: getNextPuzzle
      summary: Get a win that I missed, or else a new puzzle near my rating
      security: [{}, {token: []}]
      parameters:
        - {name: rule, in: query, schema: {$ref: "#/components/schemas/Rule"}, description: "Default: any."}
        - {name: skip, in: query, schema: {type: string}, description: A puzzle not to give. One of my own is put off for a day.}
      responses:
        "200":
          description: The puzzle.
          content: {application/json: {schema: {$ref: "#/components/schemas/Puzzle"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/puzzles/rating:
    get:
      tags: [Puzzles]
      operationId: getPuzzleRating
      summary: Get my puzzle rating
      security: [{token: []}]
      responses:
        "200":
          description: The rating.
          content: {application/json: {schema: {$ref: "#/components/schemas/PuzzleRating"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/puzzles/{id}:
    get:
      tags: [Puzzles]
      operationId: getPuzzle
      summary: Get a puzzle
      security: [{}, {token: []}]
      parameters:
        - {$ref: "#/components/parameters/puzzleId"}
      responses:
        "200":
          description: The puzzle.
          content: {application/json: {schema: {$ref: "#/components/schemas/Puzzle"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/puzzles/{id}/attempts:
    post:
      tags: [Puzzles]
      operationId: attemptPuzzle
      summary: Play a move in a puzzle
      security: [{}, {token: []}]
      parameters:
        - {$ref: "#/components/parameters/puzzleId"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PuzzleMoves"}
            example: {moves: [{row: 1, col: 1}]}
      responses:
        "200":
          description: Whether the move keeps the win, and the reply.
          content: {application/json: {schema: {$ref: "#/components/schemas/PuzzleVerdict"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/puzzles/{id}/hint:
    post:
      tags: [Puzzles]
      operationId: getPuzzleHint
      summary: Get a winning move, which makes the try unrated
      security: [{}, {token: []}]
      parameters:
        - {$ref: "#/components/parameters/puzzleId"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PuzzleMoves"}
            example: {moves: []}
      responses:
        "200":
          description: The move.
          content: {application/json: {schema: {$ref: "#/components/schemas/PuzzleHint"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/puzzles/{id}/solution:
    post:
      tags: [Puzzles]
      operationId: getPuzzleSolution
      summary: Give up, and get the rest of the win
      security: [{}, {token: []}]
      parameters:
        - {$ref: "#/components/parameters/puzzleId"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PuzzleMoves"}
            example: {moves: []}
      responses:
        "200":
          description: The win.
          content: {application/json: {schema: {$ref: "#/components/schemas/PuzzleSolution"}}}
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
        "200":
          description: The player.
          content: {application/json: {schema: {$ref: "#/components/schemas/Me"}}}
        "204": {description: "The site asked with `Omok-Session: cookie`, and has no session."}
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
    delete:
      tags: [Accounts]
      operationId: eraseMe
      summary: Erase me for good
      description: Open games are resigned or aborted. Opponents keep the games, without my name.
      security: [{token: []}]
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Farewell"}
            example: {password: five in a row}
      responses:
        "204": {description: Done.}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/players/me/games:
    get:
      tags: [Players]
      operationId: listMyGames
      summary: List my games, 20 a page
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/page"}]
      responses:
        "200":
          description: Games that wait for my move, then other open ones, then finished ones.
          content: {application/json: {schema: {$ref: "#/components/schemas/GamePage"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/players/me/events:
    get:
      tags: [Players]
      operationId: followFeed
      summary: Follow my news
      description: |
        Server-sent events, whose data is JSON with a `type` and, for most, a `gameId`. The stream opens with `ready` and
        with all that is pending. The types are `challenge`, `gameWaiting`, `gameStart`, `yourTurn`, `theirTurn`, `gameEnd`,
        `search`, `renamed` and `error`.
      security: [{token: []}]
      parameters:
        - {name: follow, in: query, description: "With false, the stream ends after what is pending.", schema: {type: boolean, default: true}, example: false}
      responses:
        "200":
          description: The events.
          content: {text/event-stream: {schema: {type: string}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/players/me/pending:
    get:
      tags: [Players]
      operationId: getPending
      summary: Get the challenges to me, my games under way and my search
      security: [{token: []}]
      responses:
        "200":
          description: The state that my feed speaks of.
          content: {application/json: {schema: {$ref: "#/components/schemas/Pending"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/players/me/renamed:
    delete:
      tags: [Players]
      operationId: dismissRenamed
      summary: Confirm that I know of the name that the operator gave me
      security: [{token: []}]
      responses:
        "204": {description: Done.}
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

  /api/v1/games/{id}/decline:
    post:
      tags: [Games]
      operationId: declineChallenge
      summary: Turn down a challenge to me
      description: To try it, have another player create a game with your username as the `opponent`.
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

  /api/v1/tournaments:
    post:
      tags: [Tournaments]
      operationId: createTournament
      summary: Organise a tournament
      description: This takes an account.
      security: [{token: []}]
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewTournament"}
            example: {name: Club night, system: swiss, rounds: 4, overTheBoard: true, game: {rule: renju, opening: taraguchi-10}}
      responses:
        "201": {$ref: "#/components/responses/Tournament"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      tags: [Tournaments]
      operationId: listTournaments
      summary: List the public tournaments
      parameters: [{$ref: "#/components/parameters/page"}]
      responses:
        "200": {$ref: "#/components/responses/Tournaments"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/players/me/tournaments:
    get:
      tags: [Tournaments]
      operationId: listMyTournaments
      summary: List the tournaments that you organise or have entered
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/page"}]
      responses:
        "200": {$ref: "#/components/responses/Tournaments"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/tournaments/{id}:
    get:
      tags: [Tournaments]
      operationId: getTournament
      summary: Get a tournament
      parameters:
        - {$ref: "#/components/parameters/tournament"}
        - {$ref: "#/components/parameters/recent"}
        - {name: known, in: query, description: The version that you have., schema: {type: integer}}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        "204": {description: It is still at the known version.}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    patch:
      tags: [Tournaments]
      operationId: changeTournament
      summary: Change the plan
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/tournament"}, {$ref: "#/components/parameters/recent"}]
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/TournamentPlan"}
            example: {description: Boards open at seven.}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/tournaments/{id}/entry-code:
    get:
      tags: [Tournaments]
      operationId: getEntryCode
      summary: Read the entry code
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/tournament"}]
      responses:
        "200":
          description: Null without one.
          content: {application/json: {schema: {type: object, required: [entryCode], properties: {entryCode: {type: [string, "null"]}}}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/games/{id}/pairing:
    get:
      tags: [Tournaments]
      operationId: getGamePairing
      summary: Get a game's place in its tournament
      security: [{}, {token: []}]
      parameters: [{name: id, in: path, required: true, schema: {type: string}}]
      responses:
        "200":
          description: The tournament is null for a stranger, if it is unlisted.
          content:
            application/json:
              schema:
                type: object
                required: [tournament, round, board, result, setByHand, winner, firstMoveInMs]
                properties:
                  tournament: {type: [object, "null"], required: [id, name], properties: {id: {type: string}, name: {type: string}}}
                  round: {type: integer}
                  board: {type: integer}
                  result: {type: [string, "null"]}
                  setByHand: {type: boolean}
                  winner: {type: [string, "null"]}
                  firstMoveInMs: {type: [integer, "null"]}
        "204": {description: No tournament has this game.}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/tournaments/{id}/leave:
    post:
      tags: [Tournaments]
      operationId: leaveTournament
      summary: Withdraw from later rounds
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/tournament"}, {$ref: "#/components/parameters/recent"}]
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/tournaments/{id}/join:
    post:
      tags: [Tournaments]
      operationId: joinTournament
      summary: "Enter, or return"
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/tournament"}, {$ref: "#/components/parameters/recent"}]
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {code: {type: string}}}
            example: {}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/tournaments/{id}/players:
    post:
      tags: [Tournaments]
      operationId: addEntrant
      summary: Add someone by name to a tournament at real boards
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/tournament"}, {$ref: "#/components/parameters/recent"}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string, maxLength: 30}
                rating: {type: integer, minimum: 1, maximum: 4000}
            example: {name: Black}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/tournaments/{id}/players/{playerId}:
    delete:
      tags: [Tournaments]
      operationId: removeEntrant
      summary: Remove a player
      security: [{token: []}]
      parameters:
        - {$ref: "#/components/parameters/tournament"}
        - {$ref: "#/components/parameters/recent"}
        - {name: playerId, in: path, required: true, schema: {type: string}}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    put:
      tags: [Tournaments]
      operationId: readmitEntrant
      summary: Undo a removal
      security: [{token: []}]
      parameters:
        - {$ref: "#/components/parameters/tournament"}
        - {$ref: "#/components/parameters/recent"}
        - {name: playerId, in: path, required: true, schema: {type: string}}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    patch:
      tags: [Tournaments]
      operationId: describeEntrant
      summary: Mend a typed name, or set a rating for seeding
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/tournament"}, {$ref: "#/components/parameters/recent"}, {name: playerId, in: path, required: true, schema: {type: string}}]
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {name: {type: string}, rating: {type: [integer, "null"]}}}
            example: {rating: 1800}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/tournaments/{id}/pairings:
    post:
      tags: [Tournaments]
      operationId: draftRound
      summary: Pair the first round without starting it
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/tournament"}, {$ref: "#/components/parameters/recent"}]
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    put:
      tags: [Tournaments]
      operationId: arrangePairing
      summary: Change a pairing before its round starts
      description: The former opponents of the two meet each other.
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/tournament"}, {$ref: "#/components/parameters/recent"}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [round]
              properties:
                round: {type: integer}
                first: {type: string}
                second: {type: string, description: Left out for the bye.}
                result: {type: string, enum: [bye, half-bye, round-off]}
                pairings: {type: array, description: A whole round., items: {type: object, required: [first], properties: {first: {type: string}, second: {type: string}, result: {type: string, enum: [bye, half-bye, round-off]}}}}
            example: {round: 1, first: Zp1r8LmQ2c, second: b7Nw2KsT0x}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Tournaments]
      operationId: undoEdits
      summary: Undo a round's edits
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/tournament"}, {$ref: "#/components/parameters/recent"}, {name: round, in: query, required: true, example: 1, schema: {type: integer}}, {name: player, in: query, schema: {type: string}}]
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/tournaments/{id}/start:
    post:
      tags: [Tournaments]
      operationId: startRound
      summary: "Start the tournament, or a later round"
      description: For a round that has started, this changes nothing.
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/tournament"}, {$ref: "#/components/parameters/recent"}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                round: {type: integer, minimum: 1, default: 1}
            example: {round: 1}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/tournaments/{id}/results:
    put:
      tags: [Tournaments]
      operationId: setResult
      summary: Enter or correct a result
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/tournament"}, {$ref: "#/components/parameters/recent"}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [round, board, result]
              properties:
                round: {type: integer}
                board: {type: integer}
                result: {type: [string, "null"], enum: [first, second, draw, first-by-forfeit, second-by-forfeit, neither, null]}
            example: {round: 1, board: 1, result: draw}
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/tournaments/{id}/stop:
    post:
      tags: [Tournaments]
      operationId: stopTournament
      summary: End the tournament where it stands
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/tournament"}, {$ref: "#/components/parameters/recent"}]
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/tournaments/{id}/reopen:
    post:
      tags: [Tournaments]
      operationId: reopenTournament
      summary: Reopen a tournament that has ended
      security: [{token: []}]
      parameters: [{$ref: "#/components/parameters/tournament"}, {$ref: "#/components/parameters/recent"}]
      responses:
        "200": {$ref: "#/components/responses/Tournament"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/tournaments/{id}/boards:
    get:
      tags: [Tournaments]
      operationId: listBoards
      summary: Follow the latest round's games
      parameters:
        - {$ref: "#/components/parameters/tournament"}
        - {$ref: "#/components/parameters/page"}
      responses:
        "200":
          description: 20 games a page.
          content: {application/json: {schema: {$ref: "#/components/schemas/LiveBoards"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/tournaments/{id}/standings:
    get:
      tags: [Tournaments]
      operationId: getStandings
      summary: Download the standings as CSV
      parameters: [{$ref: "#/components/parameters/tournament"}]
      responses:
        "200":
          description: UTF-8 with a byte order mark.
          content: {text/csv: {schema: {type: string}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/tournaments/{id}/games:
    get:
      tags: [Tournaments]
      operationId: getTournamentGames
      summary: Download every game as SGF
      parameters: [{$ref: "#/components/parameters/tournament"}]
      responses:
        "200": {$ref: "#/components/responses/Record"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/lobby:
    get:
      tags: [Lobby]
      operationId: getLobby
      summary: List who is waiting, and the games under way
      description: With a token, it leaves out the offers of players whom you block or who block you.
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
            schema: {$ref: "#/components/schemas/NewSearch"}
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
      summary: Cancel a search
      description: Without an id, a search that has matched stands. With one, a game that you have not come to is called off too.
      security: [{token: []}]
      parameters: [{name: id, in: query, description: The search's id., schema: {type: string}}]
      responses:
        "200": {$ref: "#/components/responses/Search"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/accounts:
    post:
      tags: [Accounts]
      operationId: signUp
      summary: Make an account
      description: With a guest's token, that guest becomes the account and keeps the token and their games.
      security: [{}, {token: []}]
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SignUp"}
            example: {username: black_stone, password: five in a row}
      responses:
        "201":
          description: The account with its token and its recovery code, which is shown only this once.
          content: {application/json: {schema: {$ref: "#/components/schemas/Welcome"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sessions:
    post:
      tags: [Accounts]
      operationId: signIn
      summary: Sign in
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SignIn"}
            example: {username: black_stone, password: five in a row}
      responses:
        "200": {$ref: "#/components/responses/Login"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      tags: [Accounts]
      operationId: listSessions
      summary: List my devices
      security: [{token: []}]
      responses:
        "200":
          description: The 100 that were used last.
          content: {application/json: {schema: {$ref: "#/components/schemas/Sessions"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/accounts/password:
    post:
      tags: [Accounts]
      operationId: changePassword
      summary: Change my password, and sign out my other devices
      security: [{token: []}]
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PasswordChange"}
            example: {password: five in a row, newPassword: six does not win}
      responses:
        "200":
          description: A new recovery code, which replaces the old one.
          content: {application/json: {schema: {$ref: "#/components/schemas/RecoveryCode"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/accounts/recover:
    post:
      tags: [Accounts]
      operationId: recover
      summary: Set a new password with the recovery code, and sign out every device
      description: To try it, paste in the latest recovery code.
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Recovery"}
            example: {username: black_stone, recoveryCode: K7PD-2M9X-WQ4T-H3NB-8RVZ, password: five in a row}
      responses:
        "200":
          description: A token and a new recovery code.
          content: {application/json: {schema: {$ref: "#/components/schemas/Welcome"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/users/{username}:
    get:
      tags: [Ratings]
      operationId: getProfile
      summary: Get an account's ratings
      parameters:
        - {name: username, in: path, required: true, schema: {type: string}, description: An account's name.}
      responses:
        "200":
          description: The profile.
          content: {application/json: {schema: {$ref: "#/components/schemas/Profile"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/users/{username}/games:
    get:
      tags: [Ratings]
      operationId: listPublicGames
      summary: List an account's rated and listed games, 20 a page
      parameters:
        - {name: username, in: path, required: true, schema: {type: string}, description: An account's name.}
        - {$ref: "#/components/parameters/page"}
      responses:
        "200":
          description: Open games, then finished ones.
          content: {application/json: {schema: {$ref: "#/components/schemas/GamePage"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/leaderboards/{rule}:
    get:
      tags: [Ratings]
      operationId: getLeaderboard
      summary: List the 100 best active players of a rule
      parameters:
        - {name: rule, in: path, required: true, schema: {$ref: "#/components/schemas/Rule"}}
      responses:
        "200":
          description: The people with an established rating and a rated game in the last 30 days.
          content: {application/json: {schema: {$ref: "#/components/schemas/Leaderboard"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/games/{id}/ratings:
    get:
      tags: [Ratings]
      operationId: getGameRatings
      summary: Get the ratings of a game's players, and what the game changed
      parameters:
        - {$ref: "#/components/parameters/id"}
      responses:
        "200":
          description: Both are null in a casual game.
          content: {application/json: {schema: {$ref: "#/components/schemas/GameRatings"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/blocks:
    get:
      tags: [Safety]
      operationId: listBlocks
      summary: List the players whom I block
      security: [{token: []}]
      responses:
        "200":
          description: The players.
          content: {application/json: {schema: {$ref: "#/components/schemas/Blocks"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/blocks/{playerId}:
    put:
      tags: [Safety]
      operationId: block
      summary: Block a player
      security: [{token: []}]
      parameters:
        - {name: playerId, in: path, required: true, schema: {type: string}, description: A player's id.}
      responses:
        "204": {description: Done.}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Safety]
      operationId: unblock
      summary: Stop blocking a player
      security: [{token: []}]
      parameters:
        - {name: playerId, in: path, required: true, schema: {type: string}, description: A player's id.}
      responses:
        "204": {description: Done.}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/reports:
    post:
      tags: [Safety]
      operationId: report
      summary: Report a player to the operator
      description: To try it, paste in a player's id and a game's. A second report on the same player and game replaces the first.
      security: [{token: []}]
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewReport"}
            example: {playerId: b7Nw2KsT0x, reason: cheating, gameId: k3Xw9QpL}
      responses:
        "204": {description: Done.}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/admin/reports:
    get:
      tags: [Operator]
      operationId: listReports
      summary: List the open reports, the oldest first
      security: [{operator: []}]
      parameters:
        - {$ref: "#/components/parameters/page"}
      responses:
        "200":
          description: 20 a page.
          content: {application/json: {schema: {$ref: "#/components/schemas/Reports"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/admin/reports/{id}/moves:
    get:
      tags: [Operator]
      operationId: getReportedMoves
      summary: Show each move's time in a reported game, and whether it was the engine's first choice
      description: It takes some seconds, and changes nothing. A report about no game gives a 404.
      security: [{operator: []}]
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, description: The report's id.}
      responses:
        "200":
          description: The moves, and a tally for each player.
          content: {application/json: {schema: {$ref: "#/components/schemas/ReportedMoves"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/admin/reports/{id}:
    delete:
      tags: [Operator]
      operationId: closeReport
      summary: Close a report, which deletes it
      security: [{operator: []}]
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, description: The report's id.}
      responses:
        "204": {description: Done.}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/admin/players:
    get:
      tags: [Operator]
      operationId: findPlayers
      summary: Find guests and accounts by a part of their name
      security: [{operator: []}]
      parameters:
        - {name: name, in: query, required: true, schema: {type: string, maxLength: 30}, example: White}
        - {$ref: "#/components/parameters/page"}
      responses:
        "200":
          description: Exact matches first, then the latest to be seen; 20 a page.
          content: {application/json: {schema: {$ref: "#/components/schemas/Subjects"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/admin/players/{playerId}:
    get:
      tags: [Operator]
      operationId: getSanctions
      summary: Look up a player
      security: [{operator: []}]
      parameters:
        - {name: playerId, in: path, required: true, schema: {type: string}, description: An id or a username.}
      responses:
        "200":
          description: The player.
          content: {application/json: {schema: {$ref: "#/components/schemas/Sanctions"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/admin/players/{playerId}/actions:
    post:
      tags: [Operator]
      operationId: moderate
      summary: Silence, ban, rename or erase a player, clear their listings or bar their address
      security: [{operator: []}]
      parameters:
        - {name: playerId, in: path, required: true, schema: {type: string}, description: A player's id.}
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/OperatorAct"}
            example: {type: silence, hours: 24}
      responses:
        "200":
          description: The player afterwards.
          content: {application/json: {schema: {$ref: "#/components/schemas/Sanctions"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/admin/log:
    get:
      tags: [Operator]
      operationId: listActs
      summary: List the operator's acts, the latest first
      security: [{operator: []}]
      parameters:
        - {$ref: "#/components/parameters/page"}
      responses:
        "200":
          description: 20 a page.
          content: {application/json: {schema: {$ref: "#/components/schemas/OperatorLog"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/site:
    get:
      tags: [Safety]
      operationId: getSite
      summary: Get the operator's contact, and how long data is kept
      responses:
        "200":
          description: What the privacy page shows.
          content: {application/json: {schema: {$ref: "#/components/schemas/Site"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/players/me/export:
    get:
      tags: [Accounts]
      operationId: export
      summary: Download my games as SGF, or the rest of my data as JSON
      security: [{token: []}]
      parameters:
        - {name: format, in: query, schema: {type: string, enum: [json, sgf], default: json}}
      responses:
        "200":
          description: The file.
          content:
            application/json: {schema: {type: object}}
            text/plain: {schema: {type: string}}
            application/x-go-sgf: {schema: {type: string}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sessions/{id}:
    delete:
      tags: [Accounts]
      operationId: closeSession
      summary: Sign one of my devices out
      security: [{token: []}]
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, description: From GET /sessions.}
      responses:
        "204": {description: Done.}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sessions/current:
    delete:
      tags: [Accounts]
      operationId: signOut
      summary: Sign this device out
      security: [{token: []}]
      responses:
        "204": {description: Done.}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: "The token from POST /players, /accounts or /sessions."}
    operator: {type: http, scheme: bearer, description: The value of OMOK_ADMIN_TOKEN.}

  parameters:
    page: {name: page, in: query, schema: {type: integer, minimum: 1, default: 1}}
    id: {name: id, in: path, required: true, schema: {type: string}, description: The id that POST /games gave.}
    recent: {name: recent, in: query, schema: {type: boolean, default: false}, description: Leaves out the earlier rounds of a large tournament.}
    tournament: {name: id, in: path, required: true, schema: {type: string}, description: The id that POST /tournaments gave.}
    studyId: {name: id, in: path, required: true, schema: {type: string}, description: The id that POST /studies gave.}
    studyName: {name: name, in: query, schema: {type: string, maxLength: 80}, description: "Default: its name so far, or Untitled."}
    tree: {name: tree, in: query, schema: {type: string, enum: [json, sgf, none], default: json}, description: The form of the answer's tree.}
    puzzleId: {name: id, in: path, required: true, schema: {type: string}, description: A puzzle's id.}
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
      description: "The body's encoding, by a name that Java knows, such as Big5. Default: the one that the file states, or else UTF-8."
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
    Tournament:
      description: The tournament.
      content: {application/json: {schema: {$ref: "#/components/schemas/Tournament"}}}
    Tournaments:
      description: "20 a page: coming ones first, and then the latest."
      content: {application/json: {schema: {$ref: "#/components/schemas/Tournaments"}}}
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
    Opening: {type: string, enum: [free, pro, long-pro, swap2, taraguchi-10, soosyrv-8]}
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
        version: {type: integer, description: Of the study that a stale save would have overwritten.}
        until: {type: string, format: date-time, description: "Of a ban, a silence or a barred address."}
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
                   several-fives, o-may-be-black, i-may-be-skipped, rule-not-known, cut-off,
                   wrong-charset, stray-bytes]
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

    AnalysisRequest:
      type: object
      description: Give either moves or board.
      properties:
        moves: {type: string, description: "Move text, or any one record."}
        board: {$ref: "#/components/schemas/Board"}
        size: {$ref: "#/components/schemas/Size"}
        rule: {$ref: "#/components/schemas/Rule"}
        turn: {$ref: "#/components/schemas/Color"}
        timeMs: {type: integer, minimum: 1, maximum: 10000, default: 1000}
        lines: {type: integer, minimum: 1, maximum: 8, default: 3}
    WinRate: {type: number, minimum: 0, maximum: 1, description: Black's expected score.}
    Analysis:
      type: object
      required: [turn, depth, lines, complete]
      properties:
        turn: {$ref: "#/components/schemas/Color"}
        depth: {type: integer}
        lines:
          type: array
          items:
            type: object
            required: [winRate, moves]
            properties: {winRate: {$ref: "#/components/schemas/WinRate"}, moves: {$ref: "#/components/schemas/Points"}}
        complete: {type: boolean, description: True if more time would change nothing.}
    Motif: {type: string, enum: [five, open-four, double-four, forbidden-block, four-three, double-three, fours, threats]}
    MaybeMotif: {oneOf: [{$ref: "#/components/schemas/Motif"}, {type: "null"}]}
    Threats:
      type: object
      required: [verdict, threats]
      properties:
        verdict: {$ref: "#/components/schemas/Verdict"}
        threats:
          type: array
          items:
            type: object
            required: [row, col, color, motif]
            properties: {row: {type: integer}, col: {type: integer}, color: {$ref: "#/components/schemas/Color"}, motif: {$ref: "#/components/schemas/Motif"}}
    ReviewRequest:
      type: object
      required: [moves]
      properties:
        moves: {type: string, description: "Move text, or any one record."}
        size: {$ref: "#/components/schemas/Size"}
        rule: {$ref: "#/components/schemas/Rule"}
        timeMs: {type: integer, minimum: 1, maximum: 10000, default: 10000}
        from: {type: integer, minimum: 1, default: 1, description: The first move to review.}
        opening: {$ref: "#/components/schemas/Opening"}
    TryRequest:
      type: object
      required: [moves, ply, row, col]
      properties:
        moves: {type: string, description: The game as it was reviewed.}
        size: {$ref: "#/components/schemas/Size"}
        rule: {$ref: "#/components/schemas/Rule"}
        opening: {$ref: "#/components/schemas/Opening"}
        ply: {type: integer, minimum: 1, description: The move to replace.}
        row: {type: integer}
        col: {type: integer}
    ReviewedMove:
      type: object
      required: [ply, color, winRate, mark, best, line, toughest, foul, missed, allowed]
      properties:
        ply: {type: integer}
        color: {$ref: "#/components/schemas/Color"}
        winRate: {$ref: "#/components/schemas/WinRate"}
        mark: {type: [string, "null"], enum: [inaccuracy, mistake, blunder, missed-win, null]}
        best: {$ref: "#/components/schemas/MaybePoint"}
        line: {$ref: "#/components/schemas/Points"}
        toughest: {$ref: "#/components/schemas/Points"}
        foul: {type: [string, "null"], enum: [overline, double-four, double-three, null]}
        missed: {$ref: "#/components/schemas/MaybeMotif"}
        allowed:
          type: [object, "null"]
          description: The opponent's proven win after this move.
          required: [motif, line]
          properties: {motif: {$ref: "#/components/schemas/Motif"}, line: {$ref: "#/components/schemas/Points"}}
    Review:
      type: object
      required: [moves, lostAt, lostFrom, progress, complete]
      properties:
        moves: {type: array, items: {$ref: "#/components/schemas/ReviewedMove"}}
        lostAt: {type: [integer, "null"], description: The plainest error that decided the game.}
        lostFrom: {type: [integer, "null"], description: The loser's first move after which the winner had a proven win to the end.}
        progress: {type: number, minimum: 0, maximum: 1}
        complete: {type: boolean}
    Signs:
      type: array
      items:
        type: object
        required: [row, col, text]
        properties: {row: {type: integer}, col: {type: integer}, text: {type: string}}
    Tree:
      type: object
      required: [size, rule, setup, nodes]
      properties:
        size: {$ref: "#/components/schemas/Size"}
        rule: {$ref: "#/components/schemas/Rule"}
        setup:
          type: object
          required: [black, white]
          properties: {black: {$ref: "#/components/schemas/Points"}, white: {$ref: "#/components/schemas/Points"}}
        nodes:
          type: array
          description: The root, and then each node before its children, the main line first.
          items:
            type: object
            properties:
              parent: {type: integer, description: An index in this list.}
              color: {$ref: "#/components/schemas/Color"}
              point: {$ref: "#/components/schemas/MaybePoint"}
              comment: {type: string}
              labels: {$ref: "#/components/schemas/Signs"}
              marks: {$ref: "#/components/schemas/Signs"}
    Study:
      type: object
      required: [id, version, name, owner, updatedAt]
      properties:
        id: {type: string}
        version: {type: integer}
        name: {type: string}
        owner: {$ref: "#/components/schemas/Player"}
        updatedAt: {type: string, format: date-time}
        tree: {description: Absent in a list., oneOf: [{$ref: "#/components/schemas/Tree"}, {type: [string, "null"]}]}
    StudyPage:
      type: object
      required: [studies, page, more]
      properties:
        studies: {type: array, items: {$ref: "#/components/schemas/Study"}}
        page: {type: integer}
        more: {type: boolean}
    Puzzle:
      type: object
      required: [id, size, rule, moves, turn, rating, gameId]
      properties:
        id: {type: string}
        size: {$ref: "#/components/schemas/Size"}
        rule: {$ref: "#/components/schemas/Rule"}
        moves: {$ref: "#/components/schemas/Points"}
        turn: {$ref: "#/components/schemas/Color"}
        rating: {type: integer}
        gameId: {type: [string, "null"], description: The caller's own game that the puzzle is from.}
    PuzzleMoves:
      type: object
      description: Both sides' moves since the puzzle's position.
      required: [moves]
      properties: {moves: {$ref: "#/components/schemas/Points"}}
    PuzzleRating:
      type: object
      required: [rating, provisional, solved, failed]
      properties:
        rating: {type: integer}
        provisional: {type: boolean}
        solved: {type: integer}
        failed: {type: integer}
        firstTry: {type: string, enum: [solved, failed, helped], description: Of the puzzle that has just been tried.}
        change: {type: integer, description: What that first try did to the rating.}
        repeated: {type: boolean, description: Whether the first try had been counted before this request.}
    MaybePuzzleRating: {oneOf: [{$ref: "#/components/schemas/PuzzleRating"}, {type: "null"}]}
    PuzzleVerdict:
      type: object
      required: [status, reply, motif, line, score]
      properties:
        status: {type: string, enum: [continue, solved, failed]}
        reply: {$ref: "#/components/schemas/MaybePoint"}
        motif: {$ref: "#/components/schemas/MaybeMotif"}
        line: {$ref: "#/components/schemas/Points"}
        score: {$ref: "#/components/schemas/MaybePuzzleRating"}
    PuzzleHint:
      type: object
      required: [point]
      properties: {point: {$ref: "#/components/schemas/Point"}}
    PuzzleSolution:
      type: object
      required: [line, score]
      properties: {line: {$ref: "#/components/schemas/Points"}, score: {$ref: "#/components/schemas/MaybePuzzleRating"}}

    Player:
      type: object
      description: A guest has no username, and an erased player has an empty name.
      required: [id, name, username, bot]
      properties: {id: {type: string}, name: {type: string}, username: {type: [string, "null"]}, bot: {type: boolean}}
      examples: [{id: Zp1r8LmQ2c, name: Black, username: null, bot: false}]
    Me:
      type: object
      required: [id, name, username, bot]
      properties:
        id: {type: string}
        name: {type: string}
        username: {type: [string, "null"]}
        bot: {type: boolean}
        renamed: {type: boolean, description: "The operator has changed your name, and you have not confirmed it."}
    Login:
      type: object
      required: [id, name, username, bot, token]
      properties: {id: {type: string}, name: {type: string}, username: {type: [string, "null"]}, bot: {type: boolean}, token: {type: string}}
      examples: [{id: Zp1r8LmQ2c, name: Black, username: null, bot: false, token: a-secret-to-keep}]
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
      description: "Defaults: standard, 19 (15 for renju), a free opening and no clock. Taraguchi-10 and Soosyrv-8 are renju on 15."
      properties:
        rule: {$ref: "#/components/schemas/Rule"}
        size: {$ref: "#/components/schemas/Size"}
        opening: {$ref: "#/components/schemas/Opening"}
        clock: {$ref: "#/components/schemas/TimeControl"}
        rated: {type: boolean, default: false, description: "Needs an account, a clock and a size of 15 or more."}
    NewGame:
      allOf:
        - {$ref: "#/components/schemas/Settings"}
        - type: object
          properties:
            color: {type: string, enum: [black, white, random], default: black}
            listed: {type: boolean, default: false, description: Shows the game in the lobby.}
            passes: {type: boolean, description: "Whether a player may pass. Default: only in taraguchi-10 and soosyrv-8."}
            computer: {type: integer, minimum: 1, maximum: 5, description: The level of a computer opponent.}
            opponent: {type: string, description: The username of the one account that may join.}
    NewSearch:
      allOf:
        - {$ref: "#/components/schemas/Settings"}
        - type: object
          properties:
            id: {type: string, pattern: "^[A-Za-z0-9_-]{1,40}$", description: "Your own name for the search, which makes a repeat safe."}
            opponentId: {type: string, description: "Takes this player's search from the lobby, or fails with search-gone."}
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
            choice: {type: string, enum: [black, white, place-two, swap, stay, offer-ten]}
        - title: declare
          type: object
          required: [type, count]
          properties:
            type: {type: string, enum: [declare]}
            count: {type: integer, minimum: 1, maximum: 8}
        - title: fifths
          type: object
          required: [type, points]
          properties:
            type: {type: string, enum: [fifths]}
            points: {$ref: "#/components/schemas/Points"}
        - title: pick
          type: object
          required: [type, row, col]
          properties:
            type: {type: string, enum: [pick]}
            row: {type: integer}
            col: {type: integer}
        - title: pass
          type: object
          required: [type, ply]
          properties:
            type: {type: string, enum: [pass]}
            ply: {type: integer}
            version: {type: integer, description: The last version seen.}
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
    PairingSystem: {type: string, enum: [swiss, round-robin]}
    TournamentGame:
      allOf:
        - {$ref: "#/components/schemas/Settings"}
        - {type: object, properties: {passes: {type: boolean}}}
    NewTournament:
      allOf: [{$ref: "#/components/schemas/TournamentPlan"}]
      required: [name]
    TournamentPlan:
      type: object
      properties:
        description: {type: string, maxLength: 1000}
        entryCode: {type: string, maxLength: 30}
        cycles: {type: integer, minimum: 1, maximum: 2, default: 1}
        name: {type: string, maxLength: 60}
        system: {$ref: "#/components/schemas/PairingSystem"}
        rounds: {type: integer, minimum: 1, maximum: 40, default: 5, description: A round robin takes as many as it needs.}
        game: {$ref: "#/components/schemas/TournamentGame"}
        listed: {type: boolean, default: true}
        startsAt: {type: string, format: date-time, description: "Without it, the organiser starts the tournament."}
        automatic: {type: boolean, description: "Whether rounds follow by themselves. Default: true, but for real boards."}
        pauseSeconds: {type: integer, minimum: 0, maximum: 604800, default: 0, description: Between automatic rounds.}
        firstMoveSeconds: {type: integer, minimum: 1, maximum: 604800, description: "Until a forfeit. Default: 120, or a day without a clock."}
        overTheBoard: {type: boolean, default: false, description: "No games are made, and the organiser enters the results."}
    Tournaments:
      type: object
      required: [tournaments, page, more]
      properties:
        tournaments:
          type: array
          items:
            type: object
            required: [id, name, organiser, system, game, listed, overTheBoard, status, round, ending, startsAt, players]
            properties:
              id: {type: string}
              name: {type: string}
              organiser: {$ref: "#/components/schemas/Player"}
              system: {$ref: "#/components/schemas/PairingSystem"}
              game: {$ref: "#/components/schemas/TournamentGame"}
              listed: {type: boolean}
              overTheBoard: {type: boolean}
              status: {type: string, enum: [created, playing, over]}
              round: {type: integer, description: The last that has started.}
              ending: {type: [string, "null"], enum: [complete, no-pairing, too-few-players, stopped, null]}
              startsAt: {type: [string, "null"], format: date-time, description: When the next round starts.}
              players: {type: integer}
        page: {type: integer}
        more: {type: boolean}
    Tournament:
      type: object
      required: [id, name, organiser, system, game, listed, overTheBoard, status, round, ending, startsAt, players,
                 version, rounds, automatic, pauseSeconds, firstMoveSeconds, standings, pairings, next, removed]
      properties:
        id: {type: string}
        name: {type: string}
        organiser: {$ref: "#/components/schemas/Player"}
        system: {$ref: "#/components/schemas/PairingSystem"}
        game: {$ref: "#/components/schemas/TournamentGame"}
        listed: {type: boolean}
        overTheBoard: {type: boolean}
        status: {type: string, enum: [created, playing, over]}
        round: {type: integer, description: The last that has started.}
        ending: {type: [string, "null"], enum: [complete, no-pairing, too-few-players, stopped, null]}
        startsAt: {type: [string, "null"], format: date-time, description: When the next round starts.}
        players: {type: integer}
        version: {type: integer}
        rounds: {type: integer}
        automatic: {type: boolean}
        pauseSeconds: {type: integer}
        firstMoveSeconds: {type: integer}
        description: {type: string}
        needsCode: {type: boolean}
        cycles: {type: integer}
        startedAt: {type: [string, "null"], format: date-time}
        waiting: {type: [string, "null"], enum: [too-few-players, no-pairing, no-rounds-left, still-playing, null]}
        fromRound: {type: integer}
        edits: {type: array, items: {type: object, properties: {round: {type: integer}, first: {type: object, properties: {id: {type: string}}}, second: {type: [object, "null"], properties: {id: {type: string}}}, result: {type: [string, "null"]}}}}
        standings:
          type: array
          items:
            type: object
            required: [rank, player, state, score, tiebreaks]
            properties:
              rank: {type: integer}
              player: {$ref: "#/components/schemas/Player"}
              number: {type: integer}
              rating: {type: [integer, "null"]}
              annulled: {type: boolean}
              state: {type: string, enum: [active, withdrawn, absent, removed]}
              score: {type: number}
              tiebreaks: {type: object, required: [buchholz, berger], properties: {buchholz: {type: number}, berger: {type: number}}}
        pairings: {$ref: "#/components/schemas/Pairings"}
        next: {$ref: "#/components/schemas/Pairings", description: The draft of the next round.}
        removed: {type: array, items: {$ref: "#/components/schemas/Player"}}
    Pairings:
      type: array
      items:
        type: object
        required: [round, board, gameId, first, second, result]
        properties:
          round: {type: integer}
          board: {type: integer}
          gameId: {type: [string, "null"]}
          first: {type: object, required: [id], properties: {id: {type: string}}}
          second: {type: [object, "null"], description: Null for a bye., required: [id], properties: {id: {type: string}}}
          result: {type: [string, "null"], enum: [first, second, draw, first-by-forfeit, second-by-forfeit, neither, bye, half-bye, null]}
          gameResult: {type: [string, "null"]}
    LiveBoards:
      type: object
      required: [boards, page, more]
      properties:
        boards:
          type: array
          items:
            type: object
            required: [round, board, gameId, players, moves, turn]
            properties:
              round: {type: integer}
              board: {type: integer}
              gameId: {type: string}
              players: {type: object, required: [black, white], properties: {black: {type: string}, white: {type: string}}}
              moves: {type: array, items: {$ref: "#/components/schemas/MaybePoint"}}
              turn: {$ref: "#/components/schemas/MaybeColor"}
              line: {type: array, items: {$ref: "#/components/schemas/MaybePoint"}}
              clock: {type: [object, "null"], properties: {blackMs: {type: integer}, whiteMs: {type: integer}, running: {$ref: "#/components/schemas/MaybeColor"}}}
        page: {type: integer}
        more: {type: boolean}
    Seat:
      type: [object, "null"]
      required: [id, name, username, bot, computer]
      properties: {id: {type: string}, name: {type: string}, username: {type: [string, "null"]}, bot: {type: boolean}, computer: {type: [integer, "null"]}}
    Seats:
      type: object
      required: [black, white]
      properties: {black: {$ref: "#/components/schemas/Seat"}, white: {$ref: "#/components/schemas/Seat"}}
    Result:
      type: [object, "null"]
      required: [winner, reason]
      properties:
        winner: {$ref: "#/components/schemas/MaybeColor"}
        reason: {type: string, enum: [five, resignation, timeout, agreement, full, abandoned, aborted, expired, passes, forfeit]}
        line: {$ref: "#/components/schemas/Points", description: Left out of a summary.}
    Abilities: {type: array, items: {type: string, enum: [abort, resign, draw, takeback, rematch, pass]}}
    Game:
      type: object
      required: [id, version, status, rule, size, opening, listed, rated, players, opponent, moves, turn, stone, phase, choices, nextPly, zone, clock,
                 forbidden, overlines, blocked, offers, takebackStones, can, muted, passes, tournament, fifths, openingName, firstMove, result, rematch]
      properties:
        id: {type: string}
        version: {type: integer}
        status: {$ref: "#/components/schemas/Status"}
        rule: {$ref: "#/components/schemas/Rule"}
        size: {$ref: "#/components/schemas/Size"}
        opening: {$ref: "#/components/schemas/Opening"}
        listed: {type: boolean}
        rated: {type: boolean}
        players: {$ref: "#/components/schemas/Seats"}
        opponent: {$ref: "#/components/schemas/Seat", description: "In a challenge by name, the one account that may join."}
        passes: {type: boolean}
        tournament: {type: [string, "null"], description: The id of the tournament that paired the players.}
        moves: {type: array, description: A pass is null., items: {$ref: "#/components/schemas/MaybePoint"}}
        turn: {$ref: "#/components/schemas/MaybeColor", description: The seat that must act.}
        stone: {$ref: "#/components/schemas/MaybeColor", description: The colour of the next stone.}
        phase: {type: string, enum: [play, place-three, choose-or-place, place-two, choose,
                                     place-one, swap, swap-or-offer, place-fourth, declare, fifths, pick]}
        fifths:
          type: [object, "null"]
          required: [count, points, twins]
          properties:
            count: {type: integer, description: "How many to offer; in the phase declare, the most that can be declared."}
            points: {$ref: "#/components/schemas/Points", description: Those on offer.}
            twins: {type: array, description: Groups of symmetric points., items: {$ref: "#/components/schemas/Points"}}
        openingName: {type: [string, "null"], description: "Which of renju's 26 openings this is, such as kagetsu."}
        firstMove:
          type: [object, "null"]
          description: "The time left for a first move, where the game has a limit of its own."
          required: [inMs, forfeits]
          properties: {inMs: {type: integer}, forfeits: {type: boolean}}
        choices: {type: array, description: What a choose action may say now., items: {type: string}}
        nextPly: {type: integer, description: The ply of the next move.}
        zone:
          type: [object, "null"]
          description: "In an opening, the square that the next stone must be inside or outside."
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
        - {id: k3Xw9QpL, version: 3, status: playing, rule: renju, size: 15, opening: free, listed: false, rated: false,
           players: {black: {id: Zp1r8LmQ2c, name: Black, username: null, bot: false, computer: null}, white: {id: b7Nw2KsT0x, name: White, username: null, bot: false, computer: null}},
           opponent: null, moves: [{row: 8, col: 8}], turn: white, stone: white, phase: play, choices: [], nextPly: 2, zone: null, clock: null,
           passes: false, tournament: null, fifths: null, openingName: null, firstMove: null,
           forbidden: [], overlines: [], blocked: [], offers: {draw: null, takeback: null, rematch: null}, takebackStones: null,
           can: {black: [abort, resign], white: [abort, resign]}, muted: {black: false, white: false},
           result: null, rematch: null}
    Summaries:
      type: array
      items:
        type: object
        required: [id, status, rule, size, opening, rated, clock, players, turn, plies, result, updatedAt]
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
          rated: {type: boolean}
          result: {$ref: "#/components/schemas/Result"}
          updatedAt: {type: string, format: date-time}
      examples:
        - - {id: k3Xw9QpL, status: waiting, rule: renju, size: 15, opening: free, rated: false, clock: null,
             players: {black: {id: Zp1r8LmQ2c, name: Black, username: null, bot: false, computer: null}, white: null},
             turn: null, plies: 0, result: null, updatedAt: "2026-12-25T09:30:00Z"}
    GamePage:
      type: object
      required: [games, page, more]
      properties: {games: {$ref: "#/components/schemas/Summaries"}, page: {type: integer}, more: {type: boolean}}
    ShownRating:
      type: [object, "null"]
      description: Null for a guest.
      required: [rating, provisional]
      properties: {rating: {type: integer}, provisional: {type: boolean}}
    Challenges:
      type: array
      items:
        type: object
        required: [id, status, rule, size, opening, rated, clock, players, turn, plies, result, updatedAt, rating, away]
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
          rated: {type: boolean}
          result: {$ref: "#/components/schemas/Result"}
          updatedAt: {type: string, format: date-time}
          rating: {$ref: "#/components/schemas/ShownRating"}
          away: {type: boolean, description: The challenger is not online.}
    Lobby:
      type: object
      required: [challenges, searches, games, online, bots]
      properties:
        challenges: {$ref: "#/components/schemas/Challenges"}
        searches:
          type: array
          items:
            type: object
            required: [player, rating, rule, size, opening, clock, rated]
            properties:
              player: {$ref: "#/components/schemas/Player"}
              rating: {$ref: "#/components/schemas/ShownRating"}
              rule: {$ref: "#/components/schemas/Rule"}
              size: {$ref: "#/components/schemas/Size"}
              opening: {$ref: "#/components/schemas/Opening"}
              clock: {$ref: "#/components/schemas/TimeControl"}
              rated: {type: boolean}
        games: {$ref: "#/components/schemas/Summaries"}
        online: {type: integer, description: How many people are online.}
        bots: {type: array, description: Those that are online., items: {$ref: "#/components/schemas/Player"}}
    Search:
      type: object
      required: [status, gameId, id, settings]
      properties:
        status: {type: string, enum: [waiting, matched, none]}
        gameId: {type: [string, "null"]}
        id: {type: [string, "null"]}
        settings: {oneOf: [{$ref: "#/components/schemas/Settings"}, {type: "null"}]}
        arriveInMs: {type: [integer, "null"], description: "In what is pending, how much longer the game waits for you to come."}
        missed: {type: boolean, description: "In what is pending, whether the search ended because you did not come."}
      examples: [{status: matched, gameId: k3Xw9QpL, id: my-search-1, settings: {rule: renju, size: 15, opening: free, clock: null, rated: false}}]
    Pending:
      type: object
      required: [challenges, games, search]
      properties:
        challenges: {$ref: "#/components/schemas/Challenges"}
        games: {$ref: "#/components/schemas/Summaries"}
        search: {$ref: "#/components/schemas/Search"}

    SignUp:
      type: object
      required: [username, password]
      properties:
        username: {type: string, minLength: 2, maxLength: 20}
        password: {type: string, minLength: 8, maxLength: 200}
        bot: {type: boolean, default: false, description: Marks a program and keeps it off the leaderboards.}
    SignIn:
      type: object
      required: [username, password]
      properties:
        username: {type: string}
        password: {type: string}
    PasswordChange:
      type: object
      required: [password, newPassword]
      properties:
        password: {type: string}
        newPassword: {type: string, minLength: 8, maxLength: 200}
    Recovery:
      type: object
      required: [username, recoveryCode, password]
      properties:
        username: {type: string}
        recoveryCode: {type: string}
        password: {type: string, minLength: 8, maxLength: 200}
    Farewell:
      type: object
      properties:
        password: {type: string, description: An account has to give it.}
    Welcome:
      type: object
      required: [id, name, username, bot, token, recoveryCode]
      properties:
        id: {type: string}
        name: {type: string}
        username: {type: string}
        bot: {type: boolean}
        token: {type: string}
        recoveryCode: {type: string}
    RecoveryCode:
      type: object
      required: [recoveryCode]
      properties:
        recoveryCode: {type: string}
    Session:
      type: object
      required: [id, device, seenAt, current]
      properties:
        id: {type: string}
        device: {type: string}
        seenAt: {type: [string, "null"], format: date-time}
        current: {type: boolean}
    Sessions:
      type: object
      required: [sessions]
      properties:
        sessions: {type: array, items: {$ref: "#/components/schemas/Session"}}
    Tally:
      type: object
      required: [wins, draws, losses]
      properties:
        wins: {type: integer}
        draws: {type: integer}
        losses: {type: integer}
    Tallies:
      type: object
      required: [black, white]
      properties:
        black: {$ref: "#/components/schemas/Tally"}
        white: {$ref: "#/components/schemas/Tally"}
    GraphPoint:
      type: object
      required: [at, rating]
      properties:
        at: {type: string, format: date-time}
        rating: {type: integer}
    Rating:
      type: object
      required: [rating, deviation, games, provisional, results, history, opponents, opponentsNeeded, unranked, refund]
      properties:
        rating: {type: integer}
        deviation: {type: integer}
        games: {type: integer}
        provisional: {type: boolean}
        results: {$ref: "#/components/schemas/Tallies"}
        history: {type: array, items: {$ref: "#/components/schemas/GraphPoint"}}
        opponents: {type: integer, description: "How many different people, not bots, the rated games were against."}
        opponentsNeeded: {type: integer, description: How many the leaderboard needs.}
        unranked:
          type: array
          description: What keeps the player off the leaderboard.
          items: {type: string, enum: [bot, provisional, few-opponents, inactive]}
        refund:
          type: [object, "null"]
          description: The points that the ban of a cheating opponent has given back, for 30 days.
          required: [at, points]
          properties: {at: {type: string, format: date-time}, points: {type: integer}}
    Profile:
      type: object
      required: [id, name, username, bot, ratings]
      properties:
        id: {type: string}
        name: {type: string}
        username: {type: string}
        bot: {type: boolean}
        ratings: {type: object, description: By rule., additionalProperties: {$ref: "#/components/schemas/Rating"}}
    Leader:
      type: object
      required: [rank, player, rating, games]
      properties:
        rank: {type: integer}
        player: {$ref: "#/components/schemas/Player"}
        rating: {type: integer}
        games: {type: integer}
    Leaderboard:
      type: object
      required: [players]
      properties:
        players: {type: array, items: {$ref: "#/components/schemas/Leader"}}
    SeatRating:
      type: [object, "null"]
      required: [rating, provisional, change]
      properties:
        rating: {type: integer, description: Before the game.}
        provisional: {type: boolean}
        change: {type: [integer, "null"], description: Null until the game has counted.}
    GameRatings:
      type: object
      required: [black, white]
      properties:
        black: {$ref: "#/components/schemas/SeatRating"}
        white: {$ref: "#/components/schemas/SeatRating"}
    Blocks:
      type: object
      required: [players]
      properties:
        players: {type: array, items: {$ref: "#/components/schemas/Player"}}
    NewReport:
      type: object
      required: [playerId, reason]
      properties:
        playerId: {type: string}
        reason: {type: string, enum: [abuse, cheating, name, spam, other]}
        gameId: {type: string}
        text: {type: string, maxLength: 500}
    ReportedLine:
      type: object
      required: [player, text]
      properties:
        player: {$ref: "#/components/schemas/Player"}
        text: {type: string}
    Report:
      type: object
      required: [id, at, reporter, player, reason, text, gameId, chat]
      properties:
        id: {type: string}
        at: {type: string, format: date-time}
        reporter: {$ref: "#/components/schemas/Player"}
        player: {$ref: "#/components/schemas/Subject"}
        reason: {type: string, enum: [abuse, cheating, name, spam, other]}
        text: {type: string}
        gameId: {type: [string, "null"]}
        chat: {type: array, items: {$ref: "#/components/schemas/ReportedLine"}}
    Reports:
      type: object
      required: [reports, page, more]
      properties:
        reports: {type: array, items: {$ref: "#/components/schemas/Report"}}
        page: {type: integer}
        more: {type: boolean}
    ReportedMoves:
      type: object
      required: [size, reported, opponent, moves]
      properties:
        size: {type: integer}
        reported: {$ref: "#/components/schemas/EngineTally"}
        opponent: {$ref: "#/components/schemas/EngineTally"}
        moves:
          type: array
          items:
            type: object
            required: [ply, point, reported, ms, kind]
            properties:
              ply: {type: integer}
              point: {$ref: "#/components/schemas/Point"}
              reported: {type: boolean, description: Whether the reported player made it.}
              ms: {type: integer}
              kind: {type: string, enum: [opening, forced, decided, not-searched, first-choice, other-choice]}
    EngineTally:
      type: object
      required: [unforced, firstChoices]
      properties: {unforced: {type: integer}, firstChoices: {type: integer}}
    Subject:
      type: object
      description: A player as the operator sees them. An erased one has a name while a sanction or a report needs it.
      required: [id, name, username, bot, erased]
      properties: {id: {type: string}, name: {type: string}, username: {type: [string, "null"]}, bot: {type: boolean}, erased: {type: boolean}}
    Subjects:
      type: object
      required: [players, page, more]
      properties:
        players: {type: array, items: {$ref: "#/components/schemas/Subject"}}
        page: {type: integer}
        more: {type: boolean}
    Sanctions:
      type: object
      required: [player, silencedUntil, bannedUntil, banCause, barredUntil]
      properties:
        player: {$ref: "#/components/schemas/Subject"}
        banCause: {type: [string, "null"], enum: [abuse, cheating, spam, other, null]}
        barredUntil: {type: [string, "null"], format: date-time}
        silencedUntil: {type: [string, "null"], format: date-time}
        bannedUntil: {type: [string, "null"], format: date-time}
    OperatorAct:
      type: object
      required: [type]
      properties:
        type: {type: string, enum: [silence, ban, bar-address, rename, clear-listings, erase]}
        hours: {type: integer, minimum: 0, description: "How long; 0 lifts it. Without it a silence or a ban is for good, and a bar takes at most 720."}
        cause: {type: string, enum: [abuse, cheating, spam, other], default: other, description: For ban.}
        bar: {type: boolean, description: "For ban: bars the player's addresses too, for at most 720 hours."}
        name: {type: string, description: For rename.}
        note: {type: string, maxLength: 500}
    LoggedAct:
      type: object
      required: [at, type, playerId, player, hours, cause, note]
      properties:
        at: {type: string, format: date-time}
        type: {type: string, description: "An act's type, `close-report`, `lift-silence`, `lift-ban` or `lift-bar-address`."}
        playerId: {type: string}
        player: {$ref: "#/components/schemas/Subject"}
        hours: {type: [integer, "null"]}
        cause: {type: [string, "null"]}
        note: {type: string}
    OperatorLog:
      type: object
      required: [entries, page, more]
      properties:
        entries: {type: array, items: {$ref: "#/components/schemas/LoggedAct"}}
        page: {type: integer}
        more: {type: boolean}
    Site:
      type: object
      required: [contact, chatDays, addressDays]
      properties:
        contact: {type: [string, "null"]}
        chatDays: {type: [integer, "null"]}
        addressDays: {type: [integer, "null"]}
