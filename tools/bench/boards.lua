-- For wrk: posts the boards of a file in turn, and prints the requests a second.
local requests, last = {}, 0

function init(args)
  for board in io.open(args[1]):read("*a"):gmatch("(.-\n)\n") do
    requests[#requests + 1] = wrk.format("POST", nil, { ["Content-Type"] = "text/plain" }, board)
  end
end

function request()
  last = last % #requests + 1
  return requests[last]
end

function done(summary)
  local errors = summary.errors
  local failed = errors.status + errors.connect + errors.read + errors.write
  print(failed > 0 and "failed" or string.format("rate %.0f", summary.requests / summary.duration * 1e6))
end
