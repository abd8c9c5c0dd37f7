-- Anchors for numbered equations, and a scrolling frame for tables written in Markdown.

function Math(equation)
  local number = equation.text:match("\\tag{([%w.]+)}")
  if number then
    return pandoc.Span(equation, { id = "equation-" .. number, class = "numbered" })
  end
end

function Table(written)
  return pandoc.Div(written, { class = "scrolls", tabindex = "0" })
end
