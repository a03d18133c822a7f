-- For wrk: each request is a new answer by a signed-in student. The file has a line for each opening.
local desks = {}

function init(args)
  for line in io.lines(args[1]) do
    local cookie, token, opening, part = line:match("(%S+) (%S+) (%S+) (%S+)")
    local headers = { Cookie = cookie, ["X-CSRF-Token"] = token, ["Content-Type"] = "application/json" }
    desks[#desks + 1] = { headers = headers, path = "/api/openings/" .. opening .. "/moves", part = part }
  end
  math.randomseed(tonumber(args[2]))
end

function request()
  local desk = desks[math.random(#desks)]
  -- Wrong, and nearly always unexplained: the dearest answer to diagnose.
  local answer = 200 + 700 * math.random()
  local body = string.format('{"part": "%s", "answer": "%.1f", "key": "%d"}', desk.part, answer, math.random(1e9))
  return wrk.format("POST", desk.path, desk.headers, body)
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format('\n{"requests": %d, "seconds": %f, "p99": %f, "errors": %d}\n', summary.requests,
    summary.duration / 1e6, latency:percentile(99) / 1000,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
