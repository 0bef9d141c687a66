const BUILD = {"version":"9b4028d183b3","files":["app.webmanifest","assets/AnalysisPage-BsvDZTYr.js","assets/Games-CRlxb3qb.js","assets/Learn-B3eyXG9R.js","assets/NeedsServer-GaindJ74.js","assets/NewOnlineGame-C5dgkV3c.js","assets/OnlinePage-BaHamMqk.js","assets/Puzzles-CZg32j85.js","assets/ReviewPage-ByFWpZ7A.js","assets/Rules-x7p4oyd7.js","assets/ShareLink-BczkB1XA.js","assets/alegreya-latin-700-italic-Czf8XOXC.woff2","assets/api-SdN3Ox53.js","assets/awari-HmbnxJTB.ayon","assets/ayoayo-e7btmulj.ayon","assets/build-tables-ByVJ8B49.js","assets/en-later-DUTxh4AT.js","assets/endodoi-BX01XjfF.ayon","assets/engine-L4XZvDLh.wasm","assets/engine-simd-oMhvtgkP.wasm","assets/http-DqsMMOyw.js","assets/index-Cl9pDCXx.js","assets/jerin-Be5iEh7v.ayon","assets/kalah-Dm1Vk4pz.ayon","assets/layli-goobalay-CzabLzOt.ayon","assets/nunito-latin-400-normal-r8SDr6Up.woff2","assets/nunito-latin-800-normal-Dz8SOQK_.woff2","assets/oware-Bl-qzNjX.ayon","assets/rules-IsXNsjAH.wasm","assets/server-CM6LmG1h.js","assets/style-DgDE0v-q.css","assets/twos-and-threes-B2u7c6YC.ayon","assets/worker-CZitgeEE.js","icon-192.png","icon-512.png","icon.svg","index.html","licences.txt"]};
// Copies of the app under other paths of one host keep their own caches.
const cachePrefix = `ayoayo ${self.registration.scope} `;
const cacheName = cachePrefix + BUILD.version;
function addressOf(file) {
	return file === "index.html" ? "./" : file;
}
async function cacheApp() {
	// The page names the build of the engine that this browser will never load.
	const unusedFile = new URL(self.location.href).searchParams.get("without");
	const requests = BUILD.files.filter((file) => !unusedFile || !file.endsWith(unusedFile)).map((file) => new Request(addressOf(file), { cache: "no-cache" }));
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

