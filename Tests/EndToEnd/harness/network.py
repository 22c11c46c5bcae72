"""Holds back a page's requests, and waits for a page to have none open."""

# A request is open until its body has come, which is later than `fetch` answers.
COUNT_REQUESTS = """
window.openRequests = 0;
const realFetch = fetch;
window.fetch = (...call) => {
  openRequests++;
  const reply = realFetch(...call);
  const close = () => openRequests--;
  reply.then((response) => response.clone().arrayBuffer()).then(close, close);
  return reply;
};
"""
_UNTIL_STILL = """async () => {
  const look = () => [...document.querySelectorAll("#map :is(.map-pin, canvas)")]
    .map((element) => JSON.stringify(element.getBoundingClientRect())).join();
  for (let calm = 0, last = null; calm < 12; ) {
    await new Promise(requestAnimationFrame);
    const busy = openRequests > 0 || document.querySelector(".leaflet-zoom-anim");
    calm = !busy && look() === last ? calm + 1 : 0;
    last = look();
  }
}"""


def wait_until_still(page):
    """Waits until the map has not moved, and no request has been open, for some frames in a row."""
    page.evaluate(_UNTIL_STILL)


class Held:
    """Keeps matching requests from the server: all of them, or the first `times`."""

    def __init__(self, page, pattern, times=None):
        self._page = page
        self.routes = []
        page.route(pattern, lambda route: self.routes.append(route), times=times)

    def wait(self, part=""):
        """The route of the first request whose address has `part`, once the page has made it."""
        for _ in range(750):
            for route in self.routes:
                if part in route.request.url:
                    return route
            self._page.wait_for_timeout(20)
        raise AssertionError("the page never made the request")

    def release(self, part=""):
        self.wait(part).continue_()
