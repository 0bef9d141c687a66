const BUILD = {"version":"360160a6f18e","files":["app.webmanifest","assets/AnalysisPage-94cFforg.css","assets/AnalysisPage-BS5388fq.js","assets/Backup-FUR7hD_b.js","assets/Games-C8kQGKa8.js","assets/Learn-037Dej6W.js","assets/Learn-v2sF8gZg.css","assets/Menu-Qju2KK0n.js","assets/NewOnlineGame-DRjjC042.js","assets/NewOnlineGame-UjD6tvDL.css","assets/OnlinePage-CGb_0rwM.css","assets/OnlinePage-Ci14tps1.js","assets/PlayLink-CCjEJ9sT.js","assets/Progress-CQ6wXMCz.js","assets/Progress-DxOsfNH5.css","assets/PuzzlesPage-EV6vNW84.js","assets/PuzzlesPage-vEzmVXDP.css","assets/ReviewPage-BEdBQ2ws.css","assets/ReviewPage-Ox14W6VH.js","assets/Rules-BQAcsuf7.js","assets/Rules-BydLvcd2.css","assets/Studies-Bj575Hkf.js","assets/alegreya-latin-700-italic-Czf8XOXC.woff2","assets/awari-HmbnxJTB.ayon","assets/ayoayo-CfgI8UUp.js","assets/ayoayo-e7btmulj.ayon","assets/background-sender-xUvv6knq.js","assets/endodoi-BX01XjfF.ayon","assets/engine-MqPqRMx9.wasm","assets/engine-simd-BfBnp9oO.wasm","assets/index-ZAyUxOY5.css","assets/index-tyTqBw1x.js","assets/jerin-Be5iEh7v.ayon","assets/jerin-BpCjfEpK.js","assets/kalah-Dm1Vk4pz.ayon","assets/later-BjQYsIcG.js","assets/later-DC44fody.css","assets/layli-goobalay-CzabLzOt.ayon","assets/migration-BzbjwVWc.js","assets/nunito-latin-400-normal-r8SDr6Up.woff2","assets/nunito-latin-800-normal-Dz8SOQK_.woff2","assets/oware-Bl-qzNjX.ayon","assets/rules-BIK68rki.wasm","assets/shared-C4fV4yBG.css","assets/shared-RKzb2bTX.js","assets/twos-and-threes-B2u7c6YC.ayon","assets/twos-and-threes-CzsbPclY.js","assets/worker-CNGhVoeM.js","icon-192.png","icon-512.png","icon.svg","index.html","licences.txt"]};
// Copies of the app under other paths of one host keep their own caches.
const cachePrefix = `ayoayo ${self.registration.scope} `;
const cacheName = cachePrefix + BUILD.version;
function addressOf(file) {
	return file === "index.html" ? "./" : file;
}
/** The page names the build of the engine that this browser runs. If it named none, both are kept. */
function isUnusedEngine(file) {
	const used = new URL(self.location.href).searchParams.get("engine");
	if (!used || !/engine-.*\.wasm$/.test(file)) return false;
	return used !== (file.includes("engine-simd") ? "simd" : "plain");
}
async function cacheApp() {
	const requests = BUILD.files.filter((file) => !isUnusedEngine(file)).map((file) => new Request(addressOf(file), { cache: "no-cache" }));
	const cache = await caches.open(cacheName);
	await cache.addAll(requests);
}
async function replaceOlderVersions() {
	for (const name of await caches.keys()) {
		if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
	}
	await self.clients.claim();
}
async function cachedOrFetched(file, request) {
	const cached = await caches.match(addressOf(file), {
		cacheName,
		ignoreVary: true
	});
	return cached ?? fetch(request);
}
self.addEventListener("install", (event) => event.waitUntil(cacheApp()));
self.addEventListener("activate", (event) => event.waitUntil(replaceOlderVersions()));
// A new version waits until the player asks for it.
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
	const { request } = event;
	const [address = ""] = request.url.split(/[?#]/);
	const file = address.replace(self.registration.scope, "") || "index.html";
	if (request.method === "GET" && BUILD.files.includes(file)) event.respondWith(cachedOrFetched(file, request));
});

