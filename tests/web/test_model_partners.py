from interactive_world.episode.agents import AgentSpec
from support.running import ADVICE, iworld, record_in, write_pack
from support.sittings import Client, serving, sitting_of
from support.vendor_server import Error, VendorServer


def test_a_model_assists_a_real_person_and_hears_only_their_speech(tmp_path):
    done = {"decision": "done", "text": ""}
    replies = [done, {"decision": "interrupt", "text": ADVICE}, done]
    with VendorServer(replies) as server:
        model = AgentSpec("local:tiny", server.url, {"memory": "false"})
        arguments = ([write_pack(tmp_path)], tmp_path / "out", "person", model)
        sitting = sitting_of(*arguments, check=True)
        assert len(server.requests) == 1
        with serving(sitting) as url:
            client = Client(url)
            assert client.start()["words"] == ADVICE
            outcome = client.do("snatch the keys", speech="Right you are.")
        assert sitting_of(*arguments, check=True).unplayed == []
    assert (outcome["status"], len(server.requests)) == ("passed", 3)
    heard = server.requests[-1].text
    assert "Right you are." in heard
    assert [word for word in ("snatch", "Grab", "keys_") if word in heard] == []
    assert "tiny" in record_in(tmp_path / "out" / "TINY-seed0")["settings"]["assistant"]["name"]


def test_a_server_that_is_down_at_the_check_keeps_the_page_shut(tmp_path):
    with VendorServer([Error(503)]) as server:
        model = ["--human", "local:tiny", "--human-url", server.url, "--human-arg", "retries=0"]
        task = ["--task", write_pack(tmp_path), "--out", tmp_path / "out", "--no-open"]
        ran = iworld("play", *task, *model, "--check")
    assert (ran.status, ran.out, (tmp_path / "out").exists()) == (1, "", False)
    assert "Nothing was played." in ran.err
