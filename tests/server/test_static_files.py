import re

from parlour.server.assets import files_in


def test_a_script_is_sent_as_it_was_written(tmp_path):
    (tmp_path / "a.js").write_bytes(script := b"const text = `\n// one\n/* two */`;\n")
    assert files_in(tmp_path, "here") == {"here/a.js": script}


def test_files_are_kept_for_good_only_under_their_own_digest(server):
    (named,) = re.findall(r'src="(/v/\w+/web/static/boot.js)"', server.http.get("/").text)
    answers = [server.http.get(path) for path in (named, "/v/older/web/static/boot.js")]
    assert ["immutable" in answer.headers["cache-control"] for answer in answers] == [True, False]
    assert len({answer.text for answer in answers}) == 1
    unchanged = {"if-none-match": answers[1].headers["etag"]}
    assert server.http.get("/v/older/web/static/boot.js", headers=unchanged).status_code == 304
    assert server.http.get(named.replace("static/boot.js", "app.py")).status_code == 404
    assert server.http.get("/web/static/boot.js").status_code == 404
