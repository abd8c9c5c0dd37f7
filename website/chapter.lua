-- Anchors for numbered equations, and a frame that `book.js` fits tables to.

function Math(equation)
  local number = equation.text:match("\\tag{(%d+)}")
  if number then
    return pandoc.Span(equation, { id = "equation-" .. number, class = "numbered" })
  end
end

function Table(written)
  return pandoc.Div(written, { class = "result" })
end
