"""People who browse, and now and then report on a skill, while an import runs."""

import random
import time
from concurrent.futures import ThreadPoolExecutor

import httpx

SKILL = "plugin-0:skill-0"
PAGES = ["/", "/skills/", f"/skills/{SKILL}/", "/evolve/", "/sources/"]
LONGEST_SECONDS = 900


def browse_while(process, url, sessions):
    """Returns whether each request went well, and its seconds."""
    with ThreadPoolExecutor(len(sessions)) as pool:
        return [each for own in pool.map(lambda key: _browse(process, url, key), sessions) for each in own]


def _browse(process, url, session):
    rng, results, deadline = random.Random(session), [], time.monotonic() + LONGEST_SECONDS
    with httpx.Client(base_url=url, cookies={"sessionid": session}, timeout=120, trust_env=False) as client:
        while process.poll() is None and time.monotonic() < deadline:
            start = time.perf_counter()
            try:
                if results and rng.random() < 0.1:
                    form = {"helped": "yes", "csrfmiddlewaretoken": client.cookies["csrftoken"]}
                    went_well = client.post(f"/report/{SKILL}/", data=form).status_code == 302
                else:
                    went_well = client.get(rng.choice(PAGES)).status_code == 200
            except httpx.HTTPError:
                went_well = False
            results.append((went_well, time.perf_counter() - start))
            time.sleep(rng.uniform(1, 5))
    return results
