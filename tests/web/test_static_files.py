from parlour.web.static_files import without_comments


def test_comments_go_and_code_keeps_its_lines():
    script = '// Why.\n  /** @type {\n * number} */ at = 1; /* kept */\nconst link = "http://a/*b*/";\n'
    assert without_comments(script) == '\n\n at = 1; /* kept */\nconst link = "http://a/*b*/";\n'


def test_a_script_is_sent_light_and_only_once(server):
    answer = server.http.get("/web/static/model/link.js")
    assert "class Link" in answer.text
    assert "@param" not in answer.text
    again = server.http.get(answer.url, headers={"If-None-Match": answer.headers["etag"]})
    assert (again.status_code, again.headers["cache-control"]) == (304, "no-cache")
